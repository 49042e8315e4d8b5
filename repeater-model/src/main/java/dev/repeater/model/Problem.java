package dev.repeater.model;

/**
 * A reason why a replay cannot be judged. It is the fault of the tool or the set-up, not of the
 * build.
 */
public final class Problem {
  private final Kind kind;
  private final String detail;

  public Problem(Kind kind, String detail) {
    this.kind = kind;
    this.detail = detail;
  }

  public Kind kind() {
    return kind;
  }

  /** One sentence for a person. It holds no recorded value. */
  public String detail() {
    return detail;
  }

  public enum Kind {
    /** The recording lacks something that the replay needed. */
    INCOMPLETE,
    /** A recorded value could not be turned back into what the application asked for. */
    NOT_RESTORABLE,
    TIMED_OUT,
    /** The entry call could not be delivered to the application. */
    NOT_DELIVERED,
    /**
     * The process has another time zone, locale or charset than the recorded one. A replay that is
     * the same in spite of that still passes.
     */
    OTHER_REGION
  }
}
