/** The agents that are connected, and what each has done. */
@NullMarked
package dev.repeater.cli.agent;

import org.jspecify.annotations.NullMarked;
