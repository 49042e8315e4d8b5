package dev.repeater.replay.engine;

import dev.repeater.model.Outcome;
import dev.repeater.model.link.Attempt;
import java.time.Duration;
import java.util.Optional;

/** One process of the build under test, with caches of its own. It is used from many threads. */
public interface Target {
  /** How a message calls it, such as "the agent on host-3". */
  String name();

  /**
   * Returns the attempt's outcome, or nothing if none came in time.
   *
   * @throws RunAborted if no outcome can come any more
   */
  Optional<Outcome> replay(Attempt attempt, Duration patience);
}
