/**
 * Hooks that copy what passes through the application's own JDBC objects, none of which is wrapped.
 */
@NullMarked
package dev.repeater.plugin.jdbc.record;

import org.jspecify.annotations.NullMarked;
