package dev.repeater.agent.api;

import dev.repeater.model.Call;

/**
 * Delivers a recorded entry call to the application in this JVM. Both methods run on the agent's
 * own threads.
 */
public interface Driver {
  /** Returns whether the application takes calls yet. It is asked repeatedly until it does. */
  boolean ready();

  /**
   * Makes the call and waits for it to end. The entry hook must pass {@code ticket}, which is
   * unguessable, to {@link Agent#claim} and hide it from the application.
   *
   * @throws Exception if it could not be delivered; the message is shown to users
   */
  void deliver(Call entry, String ticket, long timeoutMillis) throws Exception;

  /** Closes what it keeps open, since the agent is leaving the JVM. */
  default void close() {}
}
