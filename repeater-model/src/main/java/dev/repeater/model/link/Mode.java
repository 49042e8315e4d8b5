package dev.repeater.model.link;

/** What an agent does. It is fixed when the agent starts, and no message can change it. */
public enum Mode {
  RECORD,
  REPLAY
}
