package dev.repeater.replay.engine;

/** A run cannot go on. The message says why, to a person, and holds no recorded value. */
public final class RunAborted extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public RunAborted(String reason) {
    super(reason);
  }
}
