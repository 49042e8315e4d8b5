/** The console's end of each agent's WebSocket. */
@NullMarked
package dev.repeater.console.gateway;

import org.jspecify.annotations.NullMarked;
