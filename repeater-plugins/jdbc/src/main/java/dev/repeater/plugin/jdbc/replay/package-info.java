/** Connections with no database behind them, answered from the recording. */
@NullMarked
package dev.repeater.plugin.jdbc.replay;

import org.jspecify.annotations.NullMarked;
