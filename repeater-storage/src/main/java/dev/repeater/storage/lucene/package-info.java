/** The embedded stores of recordings and results: one Lucene index for each day. */
@NullMarked
package dev.repeater.storage.lucene;

import org.jspecify.annotations.NullMarked;
