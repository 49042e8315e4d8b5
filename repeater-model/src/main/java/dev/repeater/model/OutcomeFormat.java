package dev.repeater.model;

import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;

/** The versioned binary form in which an outcome is sent and stored. */
public final class OutcomeFormat {
  private static final char LETTER = 'O';

  private OutcomeFormat() {}

  public static byte[] encode(Outcome outcome) {
    Output out = new Output();
    write(outcome, out);
    return out.toByteArray();
  }

  public static Outcome decode(byte[] bytes) {
    return read(new Input(bytes));
  }

  public static void write(Outcome outcome, Output out) {
    Sections.start(out, LETTER);
    int section = Sections.begin(out, Sections.HEAD);
    out.text(outcome.attemptId()).text(outcome.recordingId());
    out.endFrame(section);

    Call entry = outcome.entry();
    if (entry != null) {
      section = Sections.begin(out, Sections.ENTRY);
      CallFormat.write(entry, out);
      out.endFrame(section);
    }

    Problem problem = outcome.problem();
    if (problem != null) {
      section = Sections.begin(out, Sections.PROBLEM);
      out.text(problem.kind().name()).text(problem.detail());
      out.endFrame(section);
    }

    section = Sections.begin(out, Sections.CALLS);
    CallFormat.writeAll(outcome.calls(), out);
    out.endFrame(section);
  }

  /** Reads an outcome that fills the rest of {@code in}. */
  public static Outcome read(Input in) {
    Sections sections = new Sections(in, LETTER, "outcome");
    Input head = sections.required(Sections.HEAD);
    Input entry = sections.optional(Sections.ENTRY);
    Input problem = sections.optional(Sections.PROBLEM);
    return new Outcome(
        head.text(),
        head.text(),
        entry == null ? null : CallFormat.read(entry),
        CallFormat.readAll(sections.required(Sections.CALLS)),
        problem == null ? null : new Problem(problem.constant(Problem.Kind.class), problem.text()));
  }
}
