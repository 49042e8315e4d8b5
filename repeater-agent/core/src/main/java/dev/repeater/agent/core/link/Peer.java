package dev.repeater.agent.core.link;

import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Settings;

/** The agent's end of the link: a recorder or a replayer. Nothing here may block for long. */
public interface Peer {
  /** The console has accepted the agent, for the first time or again. */
  void connected(Link link);

  void disconnected();

  void received(Message message, Link link);

  /**
   * Does the work that waits for the agent's own thread, many times a second.
   *
   * @param last whether the JVM is exiting, so that nothing is to be held back
   */
  void tick(Link link, boolean last);

  /** Adds what only this end knows to the agent's status. */
  void report(Heartbeat.Builder status);

  /** Takes the app's settings: before each {@link #connected}, and when they change. */
  void configure(Settings settings);

  /** Returns whether the JVM could exit now and lose nothing. */
  boolean idle();

  /**
   * Ends its threads and frees what the collector would not, since the agent is leaving the JVM. It
   * runs on the agent's own thread, after the last {@link #tick}.
   */
  default void close() {}
}
