/** Machines that run {@code repeater host}, and the requests that they attach or detach. */
@NullMarked
package dev.repeater.console.host;

import org.jspecify.annotations.NullMarked;
