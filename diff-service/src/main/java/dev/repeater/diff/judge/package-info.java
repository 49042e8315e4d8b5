/**
 * Judges an outcome by its recording. Real values are compared, and all that comes out is masked.
 */
@NullMarked
package dev.repeater.diff.judge;

import org.jspecify.annotations.NullMarked;
