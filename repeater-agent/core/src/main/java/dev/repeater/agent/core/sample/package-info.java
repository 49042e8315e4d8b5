/** Which entry calls are recorded: the rules in force, the endpoints met so far, their quotas. */
@NullMarked
package dev.repeater.agent.core.sample;

import org.jspecify.annotations.NullMarked;
