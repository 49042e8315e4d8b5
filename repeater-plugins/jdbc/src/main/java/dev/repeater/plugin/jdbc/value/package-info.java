/** SQL values: copied from the application into a recording, and turned back. */
@NullMarked
package dev.repeater.plugin.jdbc.value;

import org.jspecify.annotations.NullMarked;
