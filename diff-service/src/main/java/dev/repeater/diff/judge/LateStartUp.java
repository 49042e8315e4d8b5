package dev.repeater.diff.judge;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.payload.Masker;
import java.util.List;
import java.util.Optional;

/**
 * What classes and lazy singletons did as a replay initialised them. The old build may have done
 * the same in any call or in none, so it is told, and never taken for a regression.
 */
public final class LateStartUp {
  private static final int MOST_NOTES = 10;

  private LateStartUp() {}

  /** Names what really happened, and the writes that were left undone. */
  public static List<String> notes(Recording recording, Outcome outcome) {
    List<Call> calls =
        outcome.calls().stream()
            .filter(call -> call.effect() == Effect.START_UP)
            .filter(call -> call.match() != Match.EXACT && call.match() != Match.BLOCKED)
            .filter(call -> !Causes.endsTransaction(call))
            .toList();
    if (calls.isEmpty()) {
      return List.of();
    }
    Masker masker = Masker.of(recording, outcome);
    return calls.stream().map(call -> note(call, masker)).distinct().limit(MOST_NOTES).toList();
  }

  /** Returns the verdict on a replay in which the guard stopped an initialiser. */
  public static Optional<Judgement> refusal(Recording recording, Outcome outcome) {
    return outcome.calls().stream()
        .filter(call -> call.effect() == Effect.START_UP && call.match() == Match.BLOCKED)
        .findFirst()
        .map(call -> unjudged(call, Masker.of(recording, outcome)));
  }

  private static String note(Call call, Masker masker) {
    String lead =
        call.match() == Match.ALLOWED
            ? "An initialiser really reached "
            : "An initialiser's write was neither made nor judged: ";
    String name = Unplugged.is(call) ? Unplugged.name(call, masker) : masker.mask(call.operation());
    return lead + Display.line(name) + (call.site() == null ? "" : ", at " + call.site()) + ".";
  }

  private static Judgement unjudged(Call blocked, Masker masker) {
    String remedy = Unplugged.canBeAllowed(blocked) ? "allow that host, or " : "";
    Finding finding =
        new Finding(
            Finding.key(Kind.NO_PLUGIN, Unplugged.place(blocked)),
            Kind.NO_PLUGIN,
            "Blocked in an initialiser: %s. If the build is meant to do that, %sdo it at start-up"
                .formatted(Display.line(Unplugged.name(blocked, masker)), remedy),
            null,
            blocked.site(),
            null,
            null,
            false,
            List.of());
    return new Judgement(Verdict.UNJUDGED, List.of(finding), List.of());
  }
}
