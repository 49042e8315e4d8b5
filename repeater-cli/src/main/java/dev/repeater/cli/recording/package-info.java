/** Looking at recordings. */
@NullMarked
package dev.repeater.cli.recording;

import org.jspecify.annotations.NullMarked;
