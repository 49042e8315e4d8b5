/** Notices when the JVM is short of heap or CPU, so that the recorder can make way. */
@NullMarked
package dev.repeater.agent.core.pressure;

import org.jspecify.annotations.NullMarked;
