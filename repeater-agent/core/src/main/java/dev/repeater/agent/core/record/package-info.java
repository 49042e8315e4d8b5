/**
 * Recording: sampling entry calls, holding them within a memory cap, and sending them in batches.
 */
@NullMarked
package dev.repeater.agent.core.record;

import org.jspecify.annotations.NullMarked;
