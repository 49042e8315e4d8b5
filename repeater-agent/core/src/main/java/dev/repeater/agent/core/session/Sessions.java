package dev.repeater.agent.core.session;

import dev.repeater.agent.api.Session;
import dev.repeater.agent.core.hook.ThreadState;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The sessions that are open in this JVM. */
public final class Sessions {
  final InitialiserWatch initialisers = new InitialiserWatch();

  private final Set<OpenSession> open = ConcurrentHashMap.newKeySet();

  void add(OpenSession session) {
    open.add(session);
    ThreadState.sessionOpened();
  }

  void remove(OpenSession session) {
    if (open.remove(session)) {
      ThreadState.sessionClosed();
    }
  }

  public Iterable<? extends Session> all() {
    return open;
  }

  public boolean isEmpty() {
    return open.isEmpty();
  }

  /** Drops every open session, which frees what it holds. */
  public void dropAll(String reason) {
    for (OpenSession session : open) {
      session.drop(reason);
    }
  }

  public void closeOverdue() {
    long now = System.nanoTime();
    for (OpenSession session : open) {
      session.closeIfOverdue(now);
    }
  }
}
