package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.diff.compare.Comparison;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Payloads;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Compares what the entry call answered or threw. */
final class Responses {
  private static final String EXCEPTION = "exception";
  private static final List<Object> STATUS = List.of("status");

  /** Identity hashes, and the numbers in generated classes' names, differ between processes. */
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?<=[\\w;]@)[0-9a-f]{5,8}+(?![\\w.-])|(?<=\\$\\$Lambda)[$/][\\dxa-f/]++|(?<=\\$Proxy)\\d++");

  private Responses() {}

  static List<Deviation> compare(Recording recording, Call replayed) {
    Call recorded = recording.entry();
    if (Objects.equals(recorded.response(), replayed.response())
        && Objects.equals(recorded.error(), replayed.error())) {
      return List.of();
    }
    Value before = tree(recorded, recording);
    Value after = tree(replayed, recording);
    List<Change> changes = Comparison.of(before, after);
    boolean thrown = !before.get(EXCEPTION).equals(after.get(EXCEPTION));
    if (thrown || !before.get("status").equals(after.get("status"))) {
      Kind kind = thrown ? Kind.CHANGED_EXCEPTION : Kind.CHANGED_STATUS;
      List<Change> ranked = changes.stream().sorted(Comparator.comparing(Responses::rank)).toList();
      return List.of(new Deviation(kind, Call.NONE, Call.NONE, before, after, ranked));
    }
    return Relations.split(changes).stream()
        .map(
            part -> new Deviation(Kind.CHANGED_RESPONSE, Call.NONE, Call.NONE, before, after, part))
        .toList();
  }

  /** What the build says now comes before the many fields of the answer that it no longer gives. */
  private static int rank(Change change) {
    if (change.path().equals(STATUS)) {
      return 0;
    } else if (change.path().get(0).equals(EXCEPTION)) {
      return 1;
    }
    return change.replayed() == null ? 3 : 2;
  }

  private static Value tree(Call entry, Recording recording) {
    Map<String, Value> fields = new LinkedHashMap<>();
    if (entry.error() != null) {
      Value error = Payloads.decode(entry.error());
      Value message = error.get("message");
      fields.put(
          EXCEPTION,
          message.kind() == Value.Kind.TEXT
              ? error.with("message", Value.of(GENERATED.matcher(message.text()).replaceAll("")))
              : error);
    }
    Payload payload = entry.response();
    Value response = Payloads.decode(payload);
    if (payload != null
        && payload.codec().equals(Payload.HTTP)
        && response.kind() == Value.Kind.OBJECT) {
      fields.putAll(response.fields());
      // Headers go last, so that a body's change is met before the headers that follow from it.
      fields.remove("headers");
      fields.put("headers", Headers.comparable(response.get("headers"), payload, recording));
    } else if (payload != null) {
      fields.put("result", response);
    }
    return Value.object(fields);
  }
}
