/** The three ports that all state goes through, and what their adapters share. */
@NullMarked
package dev.repeater.storage;

import org.jspecify.annotations.NullMarked;
