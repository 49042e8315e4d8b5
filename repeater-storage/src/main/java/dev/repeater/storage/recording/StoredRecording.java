package dev.repeater.storage.recording;

import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;

/** A sealed recording with its summary. */
public record StoredRecording(RecordingSummary summary, Sealed sealed) {
  /** Returns the recording with its real, unmasked values. */
  public Recording open(Sealer sealer) {
    return RecordingFormat.decode(sealer.open(sealed));
  }
}
