/** Starts runs over stored recordings and connected agents, and sees each to an end. */
@NullMarked
package dev.repeater.replay.run;

import org.jspecify.annotations.NullMarked;
