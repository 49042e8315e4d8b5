package dev.repeater.model.link;

import java.util.Collections;
import java.util.List;

/**
 * Asks an agent in replay mode for attempts. It starts all of them at once, so the sender sets the
 * concurrency, and gives one outcome for each.
 */
public final class Replay implements Message {
  private final List<Attempt> attempts;

  public Replay(List<Attempt> attempts) {
    this.attempts = Collections.unmodifiableList(attempts);
  }

  public List<Attempt> attempts() {
    return attempts;
  }
}
