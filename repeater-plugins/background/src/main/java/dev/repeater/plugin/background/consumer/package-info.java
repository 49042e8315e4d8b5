/** Keeps a replaying JVM from taking messages. */
@NullMarked
package dev.repeater.plugin.background.consumer;

import org.jspecify.annotations.NullMarked;
