/** Decodes payloads into the trees that are shown and compared, and masks them. */
@NullMarked
package dev.repeater.payload;

import org.jspecify.annotations.NullMarked;
