/**
 * Records what an application takes from the clock, from generators of ids and from chance, the
 * order of hashed collections included, and gives it back in replay.
 */
@NullMarked
package dev.repeater.plugin.ambient;

import org.jspecify.annotations.NullMarked;
