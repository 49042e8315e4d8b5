/** Starting, freezing, resuming and uninstalling an app's recording agents. */
@NullMarked
package dev.repeater.console.control;

import org.jspecify.annotations.NullMarked;
