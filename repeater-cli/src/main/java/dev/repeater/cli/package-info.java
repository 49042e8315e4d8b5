/** The {@code repeater} command: its entry point and its help. */
@NullMarked
package dev.repeater.cli;

import org.jspecify.annotations.NullMarked;
