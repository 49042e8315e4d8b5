/** Lists and shows recordings, always masked. */
@NullMarked
package dev.repeater.record.catalog;

import org.jspecify.annotations.NullMarked;
