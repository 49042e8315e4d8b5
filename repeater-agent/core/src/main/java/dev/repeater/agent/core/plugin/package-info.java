/**
 * Finds the plugins, has their methods woven, and loads their hooks beside each copy of a library.
 */
@NullMarked
package dev.repeater.agent.core.plugin;

import org.jspecify.annotations.NullMarked;
