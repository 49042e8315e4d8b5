package dev.repeater.model;

/** What a call does to the world outside the application. */
public enum Effect {
  /** Changes nothing, so a replay may leave it out or borrow its answer. */
  READ,
  WRITE,
  /** May write, and is judged as a write. */
  UNKNOWN,
  /** Asks a dependency about itself, such as a database's version. It is never judged. */
  HOUSEKEEPING,
  /**
   * May write, but on behalf of a class or a lazy singleton that is being initialised. Another
   * process does that in another call, so it is not judged.
   */
  START_UP;

  public boolean mayWrite() {
    return this == WRITE || this == UNKNOWN;
  }
}
