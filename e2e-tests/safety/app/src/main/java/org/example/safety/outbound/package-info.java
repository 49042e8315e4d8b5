/** Traffic and processes that no plugin answers. */
@NullMarked
package org.example.safety.outbound;

import org.jspecify.annotations.NullMarked;
