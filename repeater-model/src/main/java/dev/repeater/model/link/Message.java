package dev.repeater.model.link;

/**
 * One binary WebSocket message. An agent dials {@link #PATH} with its token as a bearer credential
 * and sends a {@link Hello}; the console answers with the app's {@link Settings} or a {@link
 * Refusal}.
 */
public interface Message {
  String PATH = "/agent/link";

  /** The largest message, and the most that a batch may hold once unpacked. */
  int MAX_BYTES = 32 << 20;
}
