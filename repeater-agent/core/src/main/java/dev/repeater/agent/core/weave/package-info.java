/**
 * Edits classes as they load: hooks around methods, and replaced calls. It adds no member to a
 * class and loads none.
 */
@NullMarked
package dev.repeater.agent.core.weave;

import org.jspecify.annotations.NullMarked;
