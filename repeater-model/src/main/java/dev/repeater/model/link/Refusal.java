package dev.repeater.model.link;

/** The console will not serve this agent, and closes the link. */
public final class Refusal implements Message {
  private final String reason;

  public Refusal(String reason) {
    this.reason = reason;
  }

  /** One line for the application's log, saying what to do. */
  public String reason() {
    return reason;
  }
}
