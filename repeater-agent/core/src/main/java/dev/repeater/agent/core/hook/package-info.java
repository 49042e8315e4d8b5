/** Runs hooks when woven code asks, and keeps what they need to know about each thread. */
@NullMarked
package dev.repeater.agent.core.hook;

import org.jspecify.annotations.NullMarked;
