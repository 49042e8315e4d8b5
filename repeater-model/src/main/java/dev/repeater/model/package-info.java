/** What is recorded and replayed: recordings, their calls, and the outcomes of replays. */
@NullMarked
package dev.repeater.model;

import org.jspecify.annotations.NullMarked;
