package dev.repeater.model.link;

import dev.repeater.model.Outcome;
import java.util.Collections;
import java.util.List;

/** The outcomes of attempts that have ended. */
public final class Outcomes implements Message {
  private final List<Outcome> outcomes;

  public Outcomes(List<Outcome> outcomes) {
    this.outcomes = Collections.unmodifiableList(outcomes);
  }

  public List<Outcome> outcomes() {
    return outcomes;
  }
}
