/** The port that carries sealed messages between the console and the services. */
@NullMarked
package dev.repeater.storage.bus;

import org.jspecify.annotations.NullMarked;
