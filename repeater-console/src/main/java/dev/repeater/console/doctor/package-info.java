/** One diagnosis of an app's agents, for the route, the page and a run with nothing to replay. */
@NullMarked
package dev.repeater.console.doctor;

import org.jspecify.annotations.NullMarked;
