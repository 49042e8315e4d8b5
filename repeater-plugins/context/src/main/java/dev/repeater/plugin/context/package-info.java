/** Carries a session to the threads that work for it, and changes no task's type or identity. */
@NullMarked
package dev.repeater.plugin.context;

import org.jspecify.annotations.NullMarked;
