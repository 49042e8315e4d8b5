/** Takes recordings from the bus into the store. */
@NullMarked
package dev.repeater.record.ingest;

import org.jspecify.annotations.NullMarked;
