/** Leaves discovery, metrics, tracing and logging out of recordings and replays. */
@NullMarked
package dev.repeater.plugin.background.chatter;

import org.jspecify.annotations.NullMarked;
