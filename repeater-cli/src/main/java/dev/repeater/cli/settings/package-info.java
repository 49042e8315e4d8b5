/** Showing and changing an app's settings, by flags or through a file. */
@NullMarked
package dev.repeater.cli.settings;

import org.jspecify.annotations.NullMarked;
