/** What may really happen when no plugin answers, and the account that is kept of it. */
@NullMarked
package dev.repeater.agent.core.guard;

import org.jspecify.annotations.NullMarked;
