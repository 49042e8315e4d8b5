package dev.repeater.replay.run;

/** A run was not started. The message tells its caller why. */
public final class RunRefused extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Whose side the cause is on. */
  public enum Reason {
    BAD_REQUEST,
    /** The app has no recording at all, for a reason that only its agents can tell. */
    NOTHING_RECORDED,
    NOTHING_SELECTED,
    BUSY
  }

  private final Reason reason;

  RunRefused(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
