/**
 * One entry call while it is recorded or replayed: its tasks, its calls, its caps and its deadline.
 */
@NullMarked
package dev.repeater.agent.core.session;

import org.jspecify.annotations.NullMarked;
