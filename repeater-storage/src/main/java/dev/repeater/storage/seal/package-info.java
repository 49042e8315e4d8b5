/** Encryption of payloads before they reach the bus or a disk. */
@NullMarked
package dev.repeater.storage.seal;

import org.jspecify.annotations.NullMarked;
