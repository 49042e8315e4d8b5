/** The JVMs of this machine: listing them, and putting the agent in and taking it out. */
@NullMarked
package dev.repeater.cli.jvm;

import org.jspecify.annotations.NullMarked;
