package dev.repeater.agent.core.guard;

import dev.repeater.agent.api.Guard;
import dev.repeater.model.link.Reach;
import java.util.List;

/** What the guards of the two modes share: the account of what was reached. */
public abstract class CountingGuard implements Guard {
  final Reached reached = new Reached();

  CountingGuard() {}

  /** Returns the totals since the agent started, as a heartbeat carries them. */
  public final List<Reach> reached() {
    return reached.snapshot();
  }

  @Override
  public final void withheld(String kind, String target) {
    reached.count(Reach.Reason.BLOCKED, kind, target);
  }

  @Override
  public final boolean initialising() {
    return Initialisers.running();
  }

  static String target(String host, int port) {
    return port < 0 ? host : host + ':' + port;
  }
}
