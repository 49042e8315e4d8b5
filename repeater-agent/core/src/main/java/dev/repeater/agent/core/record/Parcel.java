package dev.repeater.agent.core.record;

import dev.repeater.agent.core.sample.Pick;
import java.util.List;

/** A compressed batch, with what is needed to take a recording out of it again. */
final class Parcel {
  final byte[] packed;

  /** One for each recording, in the same order. */
  final List<Pick> picks;

  final long bytes;

  Parcel(byte[] packed, List<Pick> picks) {
    this.packed = packed;
    this.picks = picks;
    long held = packed.length;
    for (Pick pick : picks) {
      held += pick.bytes();
    }
    bytes = held;
  }
}
