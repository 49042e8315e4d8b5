package dev.repeater.cli.terminal;

/** Ends a command with one line that says what went wrong and what to do about it. */
public final class Failure extends RuntimeException {
  /** The exit code of a command that could not run, or of a run that could not be judged. */
  public static final int EXIT_CODE = 2;

  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause);
  }
}
