package dev.repeater.model;

import dev.repeater.model.value.Value;

/**
 * A value taken from the clock or from a source of randomness. Draws are replayed and never
 * compared.
 */
public final class Draw {
  private final String source;
  private final String task;
  private final String site;
  private final Value value;

  public Draw(String source, String task, String site, Value value) {
    this.source = source;
    this.task = task;
    this.site = site;
    this.value = value;
  }

  /** What was drawn, such as a clock reading or a UUID. */
  public String source() {
    return source;
  }

  /** The path of the task that drew it. */
  public String task() {
    return task;
  }

  /** The class and method that drew it. */
  public String site() {
    return site;
  }

  public Value value() {
    return value;
  }
}
