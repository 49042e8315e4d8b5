/** The tree that every payload decodes to, and its binary form. */
@NullMarked
package dev.repeater.model.value;

import org.jspecify.annotations.NullMarked;
