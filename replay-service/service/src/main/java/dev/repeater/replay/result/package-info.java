/** Keeps a run's results sealed, and reports on them masked. */
@NullMarked
package dev.repeater.replay.result;

import org.jspecify.annotations.NullMarked;
