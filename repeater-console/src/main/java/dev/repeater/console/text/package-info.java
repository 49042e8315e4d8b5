/** Makes text from outside safe to log. */
@NullMarked
package dev.repeater.console.text;

import org.jspecify.annotations.NullMarked;
