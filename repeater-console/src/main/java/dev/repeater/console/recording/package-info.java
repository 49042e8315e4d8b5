/** The REST routes for recordings. */
@NullMarked
package dev.repeater.console.recording;

import org.jspecify.annotations.NullMarked;
