package dev.repeater.replay.engine;

import dev.repeater.model.Recording;
import java.util.List;
import java.util.Optional;

/** All the recordings of one app, selected or not. It is used from many threads. */
public interface Library {
  /**
   * Returns nothing if the recording is gone.
   *
   * @throws dev.repeater.model.io.FormatException if it is there and cannot be read
   */
  Optional<Recording> load(String id);

  /** Returns the ids of an instance's earliest recordings that are marked first, before an id. */
  List<String> firsts(String instance, String before, int limit);

  /** Returns the ids that are closest to an id, itself included: so many up to it and after it. */
  List<String> around(String id, int upTo, int after);
}
