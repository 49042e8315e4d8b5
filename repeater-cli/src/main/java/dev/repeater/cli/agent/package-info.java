/** The agents of an app: their status, their diagnosis, and the commands that they take. */
@NullMarked
package dev.repeater.cli.agent;

import org.jspecify.annotations.NullMarked;
