package dev.repeater.plugin.jdbc.value;

import dev.repeater.model.Problem;

/**
 * A replay needs something that the recording cannot give. The mock that catches it has the replay
 * marked as not to be judged, and throws an {@link java.sql.SQLException} to the application.
 */
public final class Unavailable extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Problem.Kind kind;
  private final String detail;

  private Unavailable(Problem.Kind kind, String detail) {
    super(detail);
    this.kind = kind;
    this.detail = detail;
  }

  /** Takes a phrase such as "the generated keys". */
  public static Unavailable notCaptured(String what) {
    return new Unavailable(
        Problem.Kind.INCOMPLETE, "the replay needs " + what + ", which the recording lacks");
  }

  public static Unavailable notRestorable(String what) {
    return new Unavailable(Problem.Kind.NOT_RESTORABLE, "a replay cannot provide " + what);
  }

  public Problem.Kind kind() {
    return kind;
  }

  public String detail() {
    return detail;
  }
}
