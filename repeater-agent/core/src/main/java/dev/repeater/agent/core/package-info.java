/** Assembles the agent from its options and starts it. */
@NullMarked
package dev.repeater.agent.core;

import org.jspecify.annotations.NullMarked;
