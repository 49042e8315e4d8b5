/** The client of the server's REST API. */
@NullMarked
package dev.repeater.cli.api;

import org.jspecify.annotations.NullMarked;
