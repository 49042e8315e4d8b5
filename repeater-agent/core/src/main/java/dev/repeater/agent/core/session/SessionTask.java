package dev.repeater.agent.core.session;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Draw;
import dev.repeater.model.Effect;
import dev.repeater.model.value.Value;
import java.util.function.BooleanSupplier;

/** A task, named by its place among the forks of its parent. */
final class SessionTask implements Task {
  /** A task that keeps handing itself on would otherwise grow its path for ever. */
  private static final int LONGEST_PATH = 200;

  private final OpenSession session;
  private final String path;
  private String label = "";
  private boolean initialising;
  private int forks;
  private int forksAside;
  private volatile boolean ended;

  SessionTask(OpenSession session, String path) {
    this.session = session;
    this.path = path;
  }

  @Override
  public OpenSession session() {
    return session;
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public SubCall begin(String kind, String codec, String operation, Effect effect) {
    CapturedCall call = new CapturedCall(this, kind, codec, operation, effect);
    if (effect != Effect.HOUSEKEEPING && (initialising || session.initialisesClass(operation))) {
      call.belongsToStartUp();
    }
    session.add(call);
    return call;
  }

  @Override
  public String label(String next) {
    String previous = label;
    label = next;
    return previous;
  }

  @Override
  public boolean initialising(boolean next) {
    boolean previous = initialising;
    initialising = next;
    return previous;
  }

  @Override
  public boolean initialising() {
    return initialising || InitialiserWatch.underWay();
  }

  String currentLabel() {
    return label;
  }

  @Override
  public void drew(String source, String site, Value value) {
    session.drew(new Draw(source, path, site, value));
  }

  @Override
  public Task fork() {
    return fork(false);
  }

  @Override
  public Task forkAside() {
    return fork(true);
  }

  @Override
  public void mayLinger(BooleanSupplier idle) {
    session.mayLinger(this, idle);
  }

  private Task fork(boolean aside) {
    if (session.isClosed()) {
      // Work that hands itself on for ever would otherwise pile up plugins' state for each task.
      return this;
    }
    String number;
    synchronized (this) {
      number = aside ? "q" + ++forksAside : Integer.toString(++forks);
    }
    session.taskStarted();
    String child = path.isEmpty() ? number : path + "." + number;
    return new SessionTask(
        session,
        child.length() > LONGEST_PATH ? "#" + Integer.toHexString(child.hashCode()) : child);
  }

  @Override
  public void end() {
    synchronized (this) {
      if (ended) {
        return;
      }
      ended = true;
    }
    session.taskEnded(this);
  }

  boolean ended() {
    return ended;
  }
}
