/** Code that tempts a replay into a false alarm, and changes that it must not miss. */
@NullMarked
package org.example.safety.core;

import org.jspecify.annotations.NullMarked;
