/** The byte-level reader and writer that every stored or sent format is built from. */
@NullMarked
package dev.repeater.model.io;

import org.jspecify.annotations.NullMarked;
