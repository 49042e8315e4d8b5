/** The run loop. It knows neither where recordings are kept nor how agents are reached. */
@NullMarked
package dev.repeater.replay.engine;

import org.jspecify.annotations.NullMarked;
