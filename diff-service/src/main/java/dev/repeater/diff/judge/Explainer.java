package dev.repeater.diff.judge;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import dev.repeater.payload.Payloads;
import dev.repeater.payload.SqlStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts deviations into masked words, and gives each the key of its cause. */
final class Explainer {
  private static final int NAMED_PATHS = 3;
  private static final Pattern EXCEPTION_NAME =
      Pattern.compile("(?<![\\w.$])(?:[a-z]\\w*+\\.){1,12}+[A-Z][\\w$]*+(?<=Exception|Error)");

  /** The cause must hold nothing that differs between two recordings that fail alike. */
  private record Words(String cause, String title, List<Difference> differences) {}

  private final Recording recording;
  private final Outcome outcome;
  private final Masker masker;
  private final String endpoint;

  Explainer(Recording recording, Outcome outcome) {
    this.recording = recording;
    this.outcome = outcome;
    masker = Masker.of(recording, outcome);
    endpoint = masker.mask(recording.endpoint());
  }

  Finding explain(Deviation deviation, boolean consequence) {
    Integer recordedCall = deviation.recordedCall() == Call.NONE ? null : deviation.recordedCall();
    Integer replayedCall = deviation.replayedCall() == Call.NONE ? null : deviation.replayedCall();
    Call recorded = recordedCall == null ? null : recording.calls().get(recordedCall);
    Call call = replayedCall == null ? recorded : outcome.calls().get(replayedCall);
    Words words = call == null ? ofResponse(deviation) : ofCall(deviation, call, recorded);
    String label = call == null ? null : call.label();
    return new Finding(
        Finding.key(deviation.kind(), words.cause()),
        deviation.kind(),
        Display.line(words.title()),
        label == null ? null : masker.mask(label),
        call == null ? null : call.site(),
        recordedCall,
        replayedCall,
        consequence,
        words.differences());
  }

  private Words ofCall(Deviation deviation, Call call, @Nullable Call recorded) {
    String operation = masker.mask(call.operation());
    String identity = identity(call, operation);
    Value shown = Value.of(operation);
    return switch (deviation.kind()) {
      case BLOCKED_CALL ->
          new Words(
              Unplugged.place(call), "Blocked call: " + Unplugged.name(call, masker), List.of());
      case UNMATCHED_CALL ->
          oneSided(
              call, "Unmatched call: ", (path, value) -> Display.difference(path, null, value));
      case MISSING_WRITE ->
          Unplugged.is(call)
              ? new Words(
                  Unplugged.place(call),
                  "Missing write: " + Unplugged.name(call, masker),
                  List.of())
              : oneSided(
                  call, "Missing write: ", (path, value) -> Display.difference(path, value, null));
      case MOVED_WRITE ->
          new Words(identity, "Moved write: " + operation, List.of(move(deviation)));
      case CHANGED_STATEMENT -> {
        Value former = Value.of(masker.mask(Objects.requireNonNull(recorded).operation()));
        yield new Words(
            identity,
            "Changed statement: " + operation,
            List.of(Display.difference("statement", former, shown)));
      }
      default -> {
        List<String> paths = paths(deviation);
        yield new Words(
            identity + " " + paths.get(0),
            "Changed %s in %s".formatted(names(paths), operation),
            differences(deviation));
      }
    };
  }

  /** Shows a call's arguments, and its whole text if the title has no room for that. */
  private Words oneSided(Call call, String lead, BiFunction<String, Value, Difference> side) {
    String operation = masker.mask(call.operation());
    String title = lead + operation;
    List<Difference> differences = new ArrayList<>();
    if (!Display.line(title).equals(title)) {
      differences.add(side.apply("call", Value.of(operation)));
    }
    Value request = masker.mask(Payloads.request(call));
    Value arguments = request.get("params").isNull() ? request : request.get("params");
    if (!arguments.isNull() && !arguments.equals(Value.object())) {
      differences.add(side.apply("arguments", arguments));
    }
    return new Words(identity(call, operation), title, differences);
  }

  private Difference move(Deviation deviation) {
    String crossed = masker.mask(recording.calls().get(deviation.crossed()).operation());
    Value before = Value.of("before " + crossed);
    Value after = Value.of("after " + crossed);
    return deviation.recordedCall() < deviation.crossed()
        ? Display.difference("order", before, after)
        : Display.difference("order", after, before);
  }

  private Words ofResponse(Deviation deviation) {
    Kind kind = deviation.kind();
    Value before = deviation.recorded();
    Value after = deviation.replayed();
    String title;
    if (kind == Kind.CHANGED_EXCEPTION) {
      title = thrown(cause(before.get("exception")), cause(after.get("exception")));
    } else if (kind == Kind.CHANGED_STATUS) {
      title = "Status %s instead of %s".formatted(after.get("status"), before.get("status"));
    } else {
      List<String> paths = paths(deviation);
      if (Headers.isShared(deviation.changes().get(0).path())) {
        return new Words(
            paths.get(0),
            "Changed %s in responses".formatted(names(paths)),
            differences(deviation));
      }
      return new Words(
          endpoint + " " + paths.get(0),
          "Changed %s in the response of %s".formatted(names(paths), endpoint),
          differences(deviation));
    }
    return new Words(
        endpoint + " " + (kind == Kind.CHANGED_STATUS ? after.get("status") : title),
        title + " in " + endpoint,
        differences(deviation));
  }

  /** A framework wraps whatever a handler throws, and names that in its own message. */
  private Value cause(Value exception) {
    return EXCEPTION_NAME
        .matcher(masker.mask(exception.get("message").toString()))
        .results()
        .reduce((outer, inner) -> inner)
        .map(name -> Value.of(name.group()))
        .orElse(exception.get("type"));
  }

  private static String thrown(Value before, Value after) {
    if (after.isNull()) {
      return "No longer throws " + before;
    }
    return before.equals(after) ? "Changed message of " + after : "Throws " + after;
  }

  /** One call is one cause on every endpoint, but every COMMIT has the same text. */
  private String identity(Call call, String operation) {
    if (Causes.endsTransaction(call)) {
      return endpoint + " " + operation;
    }
    String label = call.label();
    if (label != null) {
      return call.kind() + " " + label;
    }
    return call.kind()
        + " "
        + (Payloads.isSql(call) ? SqlStatement.of(call.operation()).shape() : operation);
  }

  private List<String> paths(Deviation deviation) {
    return deviation.changes().stream()
        .map(c -> Paths.general(c.path(), masker))
        .distinct()
        .toList();
  }

  private static String names(List<String> paths) {
    String named = String.join(", ", paths.subList(0, Math.min(paths.size(), NAMED_PATHS)));
    return paths.size() > NAMED_PATHS ? named + " and more" : named;
  }

  private List<Difference> differences(Deviation deviation) {
    return deviation.changes().stream().map(c -> Display.difference(deviation, c, masker)).toList();
  }
}
