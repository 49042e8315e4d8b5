/** Remote mounting: the process that runs on each machine, and the commands that direct it. */
@NullMarked
package dev.repeater.cli.host;

import org.jspecify.annotations.NullMarked;
