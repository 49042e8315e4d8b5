/** A request that never waits, so that an agent's overhead shows at its worst. */
@NullMarked
package dev.repeater.reference;

import org.jspecify.annotations.NullMarked;
