/** The routes that start runs and show what they found. */
@NullMarked
package dev.repeater.console.run;

import org.jspecify.annotations.NullMarked;
