package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Timer;

/** Follows work onto the thread of a {@link Timer}. */
final class TimerHook implements Hook {
  private final Agent agent;
  private final Handoffs handoffs;

  TimerHook(Agent agent) {
    this.agent = agent;
    handoffs = new Handoffs(agent);
  }

  @Override
  public boolean before(Invocation call) {
    if (call.method().equals("sched")) {
      schedule(call);
      return true;
    }
    if (call.method().equals("run")) {
      Task task = handoffs.take(call.target());
      if (task != null) {
        call.keep(agent.enter(task));
      }
      return task != null;
    }
    if (call.target() instanceof Timer) {
      Scheduled.of(call.task()).remove(call.target()).forEach(handoffs::withdraw);
      return false;
    }
    return true;
  }

  @Override
  public void after(Invocation call) {
    if (call.method().equals("run")) {
      Objects.requireNonNull(agent.enter((Task) call.kept())).end();
    } else if (call.method().equals("sched") && call.thrown() != null) {
      handoffs.withdraw(call.argument(0));
    } else if (Boolean.TRUE.equals(call.result())) {
      handoffs.withdraw(call.target());
    }
  }

  private void schedule(Invocation call) {
    Object work = call.argument(0);
    if (work == null) {
      return;
    }
    long due = (Long) Objects.requireNonNull(call.argument(1));
    boolean periodic = !Long.valueOf(0).equals(call.argument(2));
    handoffs.schedule(work, call.task(), due - System.currentTimeMillis(), periodic);
    if (call.task().session().capturing()) {
      Scheduled.of(call.task()).add(call.target(), work);
    }
  }

  /** What one session gave to each timer, since a cancelled timer does not tell what it held. */
  private static final class Scheduled {
    private final IdentityHashMap<Object, List<Object>> byTimer = new IdentityHashMap<>(2);

    Scheduled(Session session) {
      session.onClose(this::clear);
    }

    static Scheduled of(Task task) {
      return task.session().state(Scheduled.class, Scheduled::new);
    }

    synchronized void add(Object timer, Object work) {
      byTimer.computeIfAbsent(timer, any -> new ArrayList<>()).add(work);
    }

    synchronized List<Object> remove(Object timer) {
      List<Object> work = byTimer.remove(timer);
      return work == null ? Collections.emptyList() : work;
    }

    /** A waiting task holds its session, which must not keep the work from being collected. */
    private synchronized void clear() {
      byTimer.clear();
    }
  }
}
