/** The port that keeps the result of each recording in each run. */
@NullMarked
package dev.repeater.storage.result;

import org.jspecify.annotations.NullMarked;
