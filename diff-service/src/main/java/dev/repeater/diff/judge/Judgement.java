package dev.repeater.diff.judge;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A verdict with its reasons, all masked.
 *
 * @param findings in the order that they happened, so the first is where the replay diverged
 * @param notes what is worth knowing and fails nothing
 */
public record Judgement(Verdict verdict, List<Finding> findings, List<String> notes) {

  /** The reason must hold no recorded value. Reasons that differ only in digits are one group. */
  public static Judgement unjudged(Finding.Kind kind, String reason) {
    String key = Finding.key(kind, reason.replaceAll("\\d++", ""));
    Finding finding =
        new Finding(key, kind, Display.line(reason), null, null, null, null, false, List.of());
    return new Judgement(Verdict.UNJUDGED, List.of(finding), List.of());
  }

  /** Adds a note that says where an earlier attempt left the recording, if it did. */
  public Judgement after(Judgement earlier) {
    Stream<String> failure =
        earlier.findings.stream()
            .limit(1)
            .map(first -> "An earlier attempt failed. " + first.title());
    return new Judgement(verdict, findings, Stream.concat(failure, notes.stream()).toList());
  }

  /** Adds the notes that it does not have yet. */
  public Judgement noting(Collection<String> more) {
    return new Judgement(
        verdict, findings, Stream.concat(notes.stream(), more.stream()).distinct().toList());
  }

  /** Returns the findings that the recording is grouped by. */
  public List<Finding> causes() {
    return findings.stream().filter(finding -> !finding.consequence()).toList();
  }
}
