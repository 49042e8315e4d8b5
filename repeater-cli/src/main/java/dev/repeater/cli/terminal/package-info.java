/** Everything the command prints: text that is safe for a terminal, tables, JSON and failures. */
@NullMarked
package dev.repeater.cli.terminal;

import org.jspecify.annotations.NullMarked;
