/** What the commands that call a server share: their surroundings and their common options. */
@NullMarked
package dev.repeater.cli.command;

import org.jspecify.annotations.NullMarked;
