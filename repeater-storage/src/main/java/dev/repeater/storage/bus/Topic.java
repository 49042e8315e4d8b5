package dev.repeater.storage.bus;

/** What a message holds once it is opened, and what the id in its header means. */
public enum Topic {
  /** One recording in {@code RecordingFormat}, under its own id. */
  RECORDINGS,

  /**
   * A {@code Replay} in {@code MessageFormat}, under the instance of the agent that it is for. A
   * command for an agent that is not connected is dropped, so its sender needs a time-out.
   */
  COMMANDS,

  /** An {@code Outcomes} in {@code MessageFormat}, under the instance of the agent that sent it. */
  OUTCOMES
}
