/** Tokens, and links that log a browser in. */
@NullMarked
package dev.repeater.cli.access;

import org.jspecify.annotations.NullMarked;
