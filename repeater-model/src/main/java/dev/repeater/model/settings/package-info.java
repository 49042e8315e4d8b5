/** What users say about an app's agents, checked in the same way by the console and the agent. */
@NullMarked
package dev.repeater.model.settings;

import org.jspecify.annotations.NullMarked;
