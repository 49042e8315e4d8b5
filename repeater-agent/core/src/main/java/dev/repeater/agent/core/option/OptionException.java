package dev.repeater.agent.core.option;

/** A wrong option. The message is a sentence that says how to put it right, and holds no secret. */
public final class OptionException extends Exception {
  private static final long serialVersionUID = 1L;

  OptionException(String message) {
    super(message);
  }
}
