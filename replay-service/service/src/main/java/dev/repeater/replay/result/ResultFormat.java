package dev.repeater.replay.result;

import dev.repeater.diff.judge.Difference;
import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Outcome;
import dev.repeater.model.OutcomeFormat;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueReader;
import dev.repeater.model.value.ValueWriter;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sealed part of a result: a version, the judgement and the outcome, if there is one. */
final class ResultFormat {
  private static final int VERSION = 1;

  private ResultFormat() {}

  static byte[] encode(Judgement judgement, @Nullable Outcome outcome) {
    Output out = new Output().write(VERSION).text(judgement.verdict().name());
    writeAll(judgement.findings(), out, finding -> write(finding, out));
    writeAll(judgement.notes(), out, out::text);
    if (outcome != null) {
      OutcomeFormat.write(outcome, out);
    }
    return out.toByteArray();
  }

  static OpenedResult decode(ResultItem item, byte[] bytes) {
    Input in = new Input(bytes);
    int version = in.read();
    if (version != VERSION) {
      throw new FormatException(
          "a result has format version %d and this release reads version %d; upgrade Repeater"
              .formatted(version, VERSION));
    }
    Judgement judgement =
        new Judgement(
            in.constant(Verdict.class),
            in.frame().frames(ResultFormat::readFinding),
            in.frame().frames(Input::text));
    return new OpenedResult(item, judgement, in.hasMore() ? OutcomeFormat.read(in) : null);
  }

  private static void write(Finding finding, Output out) {
    out.text(finding.key()).text(finding.kind().name()).text(finding.title());
    out.optionalText(finding.label()).optionalText(finding.site());
    writePosition(finding.recordedCall(), out);
    writePosition(finding.replayedCall(), out);
    out.bool(finding.consequence());
    writeAll(
        finding.differences(),
        out,
        difference -> {
          writeSide(difference.recorded(), out.text(difference.path()));
          writeSide(difference.replayed(), out);
        });
  }

  private static Finding readFinding(Input in) {
    return new Finding(
        in.text(),
        in.constant(Finding.Kind.class),
        in.text(),
        in.optionalText(),
        in.optionalText(),
        readPosition(in),
        readPosition(in),
        in.bool(),
        in.frame().frames(each -> new Difference(each.text(), readSide(each), readSide(each))));
  }

  private static void writePosition(@Nullable Integer position, Output out) {
    out.signed(position == null ? -1 : position);
  }

  private static @Nullable Integer readPosition(Input in) {
    int position = in.signedInt();
    return position < 0 ? null : position;
  }

  private static void writeSide(@Nullable Value side, Output out) {
    out.bool(side != null);
    if (side != null) {
      new ValueWriter(out).value(side);
    }
  }

  private static @Nullable Value readSide(Input in) {
    return in.bool() ? ValueReader.read(in) : null;
  }

  private static <T> void writeAll(List<T> items, Output out, Consumer<T> write) {
    int all = out.beginFrame();
    for (T item : items) {
      int frame = out.beginFrame();
      write.accept(item);
      out.endFrame(frame);
    }
    out.endFrame(all);
  }
}
