/**
 * What a plugin is written against: hooks on a library's methods, and the session that they record
 * into or replay from.
 */
@NullMarked
package dev.repeater.agent.api;

import org.jspecify.annotations.NullMarked;
