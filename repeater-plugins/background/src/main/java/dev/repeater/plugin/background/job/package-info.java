/** Keeps a replaying JVM from running scheduled jobs. */
@NullMarked
package dev.repeater.plugin.background.job;

import org.jspecify.annotations.NullMarked;
