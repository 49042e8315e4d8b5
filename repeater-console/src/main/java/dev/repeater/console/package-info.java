/** Assembles the server: its command line, its storage and its services. */
@NullMarked
package dev.repeater.console;

import org.jspecify.annotations.NullMarked;
