/** A web application whose every answer depends on the clock or on chance. */
@NullMarked
package dev.repeater.e2e.dice;

import org.jspecify.annotations.NullMarked;
