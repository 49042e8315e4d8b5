/** The part of the agent that the application's loader sees. */
@NullMarked
package dev.repeater.agent;

import org.jspecify.annotations.NullMarked;
