/** Declares which JDBC methods are hooked. */
@NullMarked
package dev.repeater.plugin.jdbc;

import org.jspecify.annotations.NullMarked;
