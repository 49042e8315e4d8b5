/** What handlers do with files. */
@NullMarked
package org.example.safety.files;

import org.jspecify.annotations.NullMarked;
