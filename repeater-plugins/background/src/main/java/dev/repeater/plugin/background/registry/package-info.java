/** Keeps a replaying JVM out of service registries. */
@NullMarked
package dev.repeater.plugin.background.registry;

import org.jspecify.annotations.NullMarked;
