package dev.repeater.diff.judge;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Calls that no plugin answers. Addresses differ between environments and lines between builds, so
 * such a call is known by its kind and by the method that makes it.
 */
final class Unplugged {
  private static final String SOCKET = "socket";
  private static final Payload NOTHING = Payload.of(Payload.TREE, Value.NULL);

  /** A site's file and line, and the names and numbers that a compiler makes up. */
  private static final Pattern ACCIDENTAL = Pattern.compile("\\(.*|lambda\\$|\\$\\d++");

  private Unplugged() {}

  /** Returns whether a call only says that something was reached. */
  static boolean is(Call call) {
    return call.response() == null && call.error() == null && call.request().equals(NOTHING);
  }

  static String place(Call call) {
    String site = Objects.requireNonNullElse(call.site(), "");
    return call.kind() + " " + ACCIDENTAL.matcher(site).replaceAll("");
  }

  static String name(Call call, Masker masker) {
    return call.kind() + " " + masker.mask(call.operation());
  }

  static boolean canBeAllowed(Call call) {
    return call.kind().equals(SOCKET) && !call.operation().startsWith("unix:");
  }

  static int firstBlocked(Outcome outcome) {
    List<Call> calls = outcome.calls();
    return IntStream.range(0, calls.size())
        .filter(i -> calls.get(i).match() == Match.BLOCKED)
        .findFirst()
        .orElse(Call.NONE);
  }

  /** Returns the positions at which the old build made the same call. */
  static BitSet madeBy(Call call, List<Call> recorded, List<Call> replayed) {
    String place = place(call);
    BitSet same = new BitSet();
    for (int i = 0; i < recorded.size(); i++) {
      Call old = recorded.get(i);
      same.set(
          i,
          is(old)
              && (place(old).equals(place)
                  || ((hasMoved(old, call) || differsByPool(old, call))
                      && !isAmong(old, replayed))));
    }
    return same;
  }

  /** A method may be renamed, or a call taken out of it. */
  private static boolean hasMoved(Call one, Call other) {
    return one.kind().equals(other.kind()) && one.operation().equals(other.operation());
  }

  /**
   * A request that finds its connection open begins with a write, and one that does not with a
   * connect, which hand-written code makes in another method. The label says which it was.
   */
  private static boolean differsByPool(Call one, Call other) {
    return one.kind().equals(SOCKET)
        && other.kind().equals(SOCKET)
        && one.label() != null
        && other.label() != null
        && !one.label().equals(other.label())
        && owner(one).equals(owner(other));
  }

  private static String owner(Call call) {
    String place = place(call);
    return place.substring(0, place.lastIndexOf('.') + 1);
  }

  private static boolean isAmong(Call recorded, List<Call> replayed) {
    String place = place(recorded);
    return replayed.stream()
        .anyMatch(call -> is(call) && SubCalls.isJudged(call) && place(call).equals(place));
  }

  /** Says why a recording cannot be mocked whole, and what would help. */
  static Judgement unjudged(Call blocked, int recordedCall, int replayedCall, Masker masker) {
    String remedy =
        canBeAllowed(blocked)
            ? "allow that host, or add a plugin"
            : "only a plugin can make it replayable";
    Finding finding =
        new Finding(
            Finding.key(Kind.NO_PLUGIN, place(blocked)),
            Kind.NO_PLUGIN,
            "No plugin mocks %s, which the old build reached too: %s"
                .formatted(Display.line(name(blocked, masker)), remedy),
            null,
            blocked.site(),
            recordedCall,
            replayedCall,
            false,
            List.of());
    return new Judgement(Verdict.UNJUDGED, List.of(finding), List.of());
  }
}
