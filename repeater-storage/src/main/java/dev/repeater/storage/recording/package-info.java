/** The port that keeps sealed recordings and finds them by a few clear fields. */
@NullMarked
package dev.repeater.storage.recording;

import org.jspecify.annotations.NullMarked;
