package dev.repeater.agent.core.replay;

import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the sub-calls of one attempt with recorded ones, each used as often as it was made. In
 * order of preference: the same arguments, an identical read that was lent, the closest arguments,
 * nothing.
 */
final class Matcher {
  private final Map<String, List<Candidate>> recorded = new HashMap<>();
  private final Map<String, List<Candidate>> lent = new HashMap<>();
  private final boolean strictReads;

  Matcher(List<Call> recordedCalls, List<Call> lentCalls, boolean strictReads) {
    index(recordedCalls, recorded);
    index(lentCalls, lent);
    this.strictReads = strictReads;
  }

  private static void index(List<Call> calls, Map<String, List<Candidate>> index) {
    for (int position = 0; position < calls.size(); position++) {
      Call call = calls.get(position);
      index
          .computeIfAbsent(call.operation(), any -> new ArrayList<>())
          .add(new Candidate(call, position));
    }
  }

  synchronized Pairing match(Call call) {
    Pairing pairing = new Pairing(call);
    List<Candidate> own = recorded.getOrDefault(call.operation(), Collections.emptyList());
    boolean housekeeping = call.effect() == Effect.HOUSEKEEPING;
    Candidate exact = identical(own, pairing, Candidate::isFree);
    if (exact == null) {
      // A closest match must not rob the call whose answer it really was.
      exact = identical(own, pairing, candidate -> housekeeping || candidate.isLooselyUsed());
    }
    if (exact == null) {
      // Nor must the same call of another task, such as a thread that the recording left out.
      exact = identical(own, pairing, candidate -> candidate.isTakenFrom(call.task()));
    }
    if (exact != null) {
      Pairing displaced = exact.isFree() ? null : exact.evict();
      pairing.use(exact, Match.EXACT);
      if (displaced != null) {
        displaced.use(closest(own, displaced), Match.CHANGED);
      }
      return pairing;
    }
    if (!call.effect().mayWrite()) {
      List<Candidate> others = lent.getOrDefault(call.operation(), Collections.emptyList());
      pairing.use(identical(others, pairing, any -> true), Match.BORROWED);
      if (pairing.answer() != null || strictReads || housekeeping) {
        return pairing;
      }
    }
    pairing.use(closest(own, pairing), Match.CHANGED);
    return pairing;
  }

  /** Returns whether a recorded call with these very arguments is still unused. */
  synchronized boolean awaits(Call call) {
    List<Candidate> own = recorded.getOrDefault(call.operation(), Collections.emptyList());
    return identical(own, new Pairing(call), Candidate::isFree) != null;
  }

  /** Answers a call of start-up without using anything up, since the request may need it too. */
  synchronized Pairing peek(Call call) {
    Pairing pairing = new Pairing(call);
    List<Candidate> own = recorded.getOrDefault(call.operation(), Collections.emptyList());
    pairing.partner = identical(own, pairing, any -> true);
    pairing.match = Match.EXACT;
    if (pairing.partner == null) {
      List<Candidate> others = lent.getOrDefault(call.operation(), Collections.emptyList());
      pairing.partner = identical(others, pairing, any -> true);
      pairing.match = pairing.partner == null ? Match.UNMATCHED : Match.BORROWED;
    }
    return pairing;
  }

  /** Returns the earliest with the same arguments, from the same task if there is one. */
  private static @Nullable Candidate identical(
      List<Candidate> candidates, Pairing pairing, Predicate<Candidate> available) {
    Call call = pairing.call;
    Candidate otherTask = null;
    for (Candidate candidate : candidates) {
      if (available.test(candidate)
          && candidate.call.kind().equals(call.kind())
          && candidate.call.request().equals(call.request())) {
        if (candidate.call.task().equals(call.task())) {
          return candidate;
        }
        otherTask = otherTask == null ? candidate : otherTask;
      }
    }
    return otherTask;
  }

  private static @Nullable Candidate closest(List<Candidate> candidates, Pairing pairing) {
    Value arguments = pairing.call.request().tree();
    Candidate best = null;
    long bestScore = -1;
    for (Candidate candidate : candidates) {
      if (candidate.isFree() && candidate.call.kind().equals(pairing.call.kind())) {
        boolean sameTask = candidate.call.task().equals(pairing.call.task());
        long score = 2 * equalLeaves(candidate.arguments(), arguments) + (sameTask ? 1 : 0);
        if (score > bestScore) {
          best = candidate;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private static long equalLeaves(Value left, Value right) {
    long equal = 0;
    if (left.kind() == Value.Kind.LIST && right.kind() == Value.Kind.LIST) {
      for (int i = Math.min(left.items().size(), right.items().size()) - 1; i >= 0; i--) {
        equal += equalLeaves(left.items().get(i), right.items().get(i));
      }
    } else if (left.kind() == Value.Kind.OBJECT) {
      for (Map.Entry<String, Value> field : left.fields().entrySet()) {
        equal += equalLeaves(field.getValue(), right.get(field.getKey()));
      }
    } else if (left.equals(right)) {
      equal = 1;
    }
    return equal;
  }

  private static final class Candidate {
    final Call call;
    final int position;
    int uses;

    /** Those of its users that have other arguments. */
    final Deque<Pairing> loose = new ArrayDeque<>(1);

    /** Those that have the same arguments and another task. */
    final Deque<Pairing> guests = new ArrayDeque<>(1);

    /** The first replayed call that it answered exactly, if it stands for several. */
    @Nullable CapturedCall first;

    private @Nullable Value arguments;

    Candidate(Call call, int position) {
      this.call = call;
      this.position = position;
    }

    boolean isFree() {
      return uses < call.times();
    }

    boolean isLooselyUsed() {
      return !loose.isEmpty();
    }

    boolean isTakenFrom(String task) {
      return !guests.isEmpty() && call.task().equals(task);
    }

    @Nullable Pairing evict() {
      Pairing evicted = (loose.isEmpty() ? guests : loose).pollLast();
      uses -= evicted == null ? 0 : 1;
      return evicted;
    }

    Value arguments() {
      if (arguments == null) {
        arguments = call.request().tree();
      }
      return arguments;
    }
  }

  /** One replayed call and what answers it. A later exact match can still take its partner. */
  final class Pairing {
    private final Call call;
    private @Nullable Candidate partner;
    private Match match = Match.UNMATCHED;

    private Pairing(Call call) {
      this.call = call;
    }

    private void use(@Nullable Candidate candidate, Match how) {
      partner = candidate;
      match = candidate == null ? Match.UNMATCHED : how;
      if (candidate != null) {
        candidate.uses = Math.min(candidate.uses + 1, candidate.call.times());
        if (how == Match.CHANGED) {
          candidate.loose.add(this);
        } else if (how == Match.EXACT
            && call.effect() != Effect.HOUSEKEEPING
            && !candidate.call.task().equals(call.task())) {
          candidate.guests.add(this);
        }
      }
    }

    /** Returns the replayed call that this one repeats, which an outcome too holds only once. */
    @Nullable CapturedCall repeated(CapturedCall replayed) {
      synchronized (Matcher.this) {
        if (partner == null || match != Match.EXACT || partner.call.times() == 1) {
          return null;
        }
        CapturedCall earlier = partner.first;
        partner.first = earlier == null ? replayed : earlier;
        return earlier;
      }
    }

    @Nullable Call answer() {
      synchronized (Matcher.this) {
        return partner == null ? null : partner.call;
      }
    }

    boolean isExact() {
      synchronized (Matcher.this) {
        return match == Match.EXACT;
      }
    }

    /** Says in an outcome's call how it was answered. */
    Call.Builder describe(Call.Builder replayed) {
      synchronized (Matcher.this) {
        replayed.match(match);
        if (partner == null) {
          return replayed;
        }
        return match == Match.BORROWED
            ? replayed.lender(partner.call.lender())
            : replayed.matched(partner.position);
      }
    }
  }
}
