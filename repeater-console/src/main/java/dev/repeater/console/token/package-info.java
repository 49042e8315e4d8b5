/** Issues, checks and revokes tokens. */
@NullMarked
package dev.repeater.console.token;

import org.jspecify.annotations.NullMarked;
