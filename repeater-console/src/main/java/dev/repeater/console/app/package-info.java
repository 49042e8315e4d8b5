/** Apps, and the agents that are connected for them. */
@NullMarked
package dev.repeater.console.app;

import org.jspecify.annotations.NullMarked;
