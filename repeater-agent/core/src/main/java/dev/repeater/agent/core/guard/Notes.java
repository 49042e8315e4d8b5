package dev.repeater.agent.core.guard;

import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Payload;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls of one session that no plugin answered, each kept as a sub-call with no payload. */
public final class Notes {
  private final Set<String> visits = new HashSet<>();
  private final Set<String> noted = new HashSet<>();
  private final Map<CapturedCall, Call> verdicts = new LinkedHashMap<>();

  private Notes() {}

  public static Notes of(Session session) {
    return session.state(Notes.class, any -> new Notes());
  }

  /** Returns a replay's notes as its outcome has them, in the order that they were made. */
  public synchronized Map<CapturedCall, Call> verdicts() {
    return new LinkedHashMap<>(verdicts);
  }

  /**
   * Returns whether a task has no note of a target yet, so that the stack is not walked for each
   * write. Tasks count apart, since which of them comes first is a matter of timing.
   */
  synchronized boolean isNew(Task task, String kind, String target, @Nullable Match match) {
    return !visits.contains(visit(task, kind, target, match));
  }

  private static String visit(Task task, String kind, String target, @Nullable Match match) {
    return task.path() + ' ' + match + ' ' + kind + ' ' + target;
  }

  /** Adds a sub-call, unless the same place has one for the target. A recording has no match. */
  void add(
      Task task,
      String kind,
      String target,
      Effect effect,
      @Nullable Match match,
      @Nullable String site) {
    boolean startUp = effect == Effect.START_UP;
    // An initialiser's visit must not stand for the request's own, which every process makes.
    if (!startUp) {
      synchronized (this) {
        visits.add(visit(task, kind, target, match));
      }
    }
    if (!claim(match + " " + kind + ' ' + startUp, target, site)) {
      return;
    }
    CapturedCall call = (CapturedCall) task.begin(kind, Payload.TREE, target, effect);
    call.request().nothing();
    call.site(site);
    call.end();
    if (match != null) {
      Call verdict = call.toBuilder().match(match).build();
      synchronized (this) {
        verdicts.put(call, verdict);
      }
    }
  }

  /**
   * With no site, it is a client's own thread at work on a call that is noted already. What else
   * that reaches, such as a name server, depends on its caches.
   */
  private synchronized boolean claim(String sort, String target, @Nullable String site) {
    boolean first = noted.add(sort);
    return site == null ? first : noted.add(sort + ' ' + target + ' ' + site);
  }
}
