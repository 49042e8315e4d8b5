/** Who may call what: bearer tokens, browser sessions and one-time links. */
@NullMarked
package dev.repeater.console.login;

import org.jspecify.annotations.NullMarked;
