/** What the agent says about itself: who it is, what it counted, and its lines in the log. */
@NullMarked
package dev.repeater.agent.core.status;

import org.jspecify.annotations.NullMarked;
