package dev.repeater.agent.core.guard;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.session.CallSites;
import dev.repeater.model.Effect;
import dev.repeater.model.link.Reach.Reason;
import org.jspecify.annotations.Nullable;

/** Stops nothing, and notes in a recording what a replay of it will not be able to mock. */
public final class RecordGuard extends CountingGuard {
  @Override
  public boolean allows(String kind, String target, Effect effect) {
    Task task = ThreadState.task();
    if (task != null && !ThreadState.owned() && task.session().capturing()) {
      Notes notes = Notes.of(task.session());
      // Another process runs an initialiser in another call.
      if (notes.isNew(task, kind, target, null) && !initialising()) {
        reached.count(Reason.NO_PLUGIN, kind, target);
        notes.add(task, kind, target, effect, null, CallSites.current());
      }
    }
    return true;
  }

  @Override
  public boolean allowsHost(String name, @Nullable String address, int port) {
    return allows(SOCKET, target(name, port), Effect.UNKNOWN);
  }

  @Override
  public boolean guarding() {
    return false;
  }

  @Override
  public boolean vouch(boolean vouched) {
    return false;
  }

  @Override
  public void unusable(String className) {}
}
