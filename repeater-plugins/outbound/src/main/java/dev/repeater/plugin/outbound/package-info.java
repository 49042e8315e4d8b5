/** Asks the guard wherever traffic leaves the JVM or a process starts. */
@NullMarked
package dev.repeater.plugin.outbound;

import org.jspecify.annotations.NullMarked;
