/** The one WebSocket that the agent dials to the console, and keeps dialling. */
@NullMarked
package dev.repeater.agent.core.link;

import org.jspecify.annotations.NullMarked;
