/**
 * Records what an application takes from the clock and from chance, and gives it back in replay.
 */
@NullMarked
package dev.repeater.plugins.ambient;

import org.jspecify.annotations.NullMarked;
