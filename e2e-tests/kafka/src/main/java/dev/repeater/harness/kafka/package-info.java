/** A real Kafka broker for tests. */
@NullMarked
package dev.repeater.harness.kafka;

import org.jspecify.annotations.NullMarked;
