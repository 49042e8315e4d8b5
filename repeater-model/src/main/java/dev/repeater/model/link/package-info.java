/** The messages that an agent and a console exchange over their one WebSocket. */
@NullMarked
package dev.repeater.model.link;

import org.jspecify.annotations.NullMarked;
