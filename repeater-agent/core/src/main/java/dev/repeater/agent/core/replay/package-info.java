/** Replaying: delivering a recorded entry call and answering its sub-calls from memory. */
@NullMarked
package dev.repeater.agent.core.replay;

import org.jspecify.annotations.NullMarked;
