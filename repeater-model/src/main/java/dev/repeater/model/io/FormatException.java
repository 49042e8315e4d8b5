package dev.repeater.model.io;

/** Bytes that are damaged, past a limit, or of a format version that this release cannot read. */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FormatException(String message) {
    super(message);
  }

  public FormatException(String message, Throwable cause) {
    super(message, cause);
  }
}
