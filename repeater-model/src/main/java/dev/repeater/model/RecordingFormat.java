package dev.repeater.model;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueReader;
import dev.repeater.model.value.ValueWriter;

/** The versioned binary form in which a recording is sent and stored. */
public final class RecordingFormat {
  /** The most bytes that an agent holds for one recording. */
  public static final int MAX_BYTES = 8 << 20;

  private static final char LETTER = 'R';

  private RecordingFormat() {}

  public static byte[] encode(Recording recording) {
    Output out = new Output();
    write(recording, out);
    return out.toByteArray();
  }

  public static Recording decode(byte[] bytes) {
    return read(new Input(bytes));
  }

  public static void write(Recording recording, Output out) {
    Sections.start(out, LETTER);
    int section = Sections.begin(out, Sections.HEAD);
    out.text(recording.id()).text(recording.app()).text(recording.environment());
    out.text(recording.build()).text(recording.origin()).text(recording.instance());
    out.optionalText(recording.traceId()).optionalText(recording.parentCall());
    out.real(recording.weight()).bool(recording.first()).optionalText(recording.incomplete());
    out.optionalText(recording.region());
    out.endFrame(section);

    section = Sections.begin(out, Sections.ENTRY);
    CallFormat.write(recording.entry(), out);
    out.endFrame(section);

    section = Sections.begin(out, Sections.CALLS);
    CallFormat.writeAll(recording.calls(), out);
    out.endFrame(section);

    section = Sections.begin(out, Sections.DRAWS);
    ValueWriter values = new ValueWriter(out);
    for (Draw draw : recording.draws()) {
      int frame = out.beginFrame();
      out.text(draw.source()).text(draw.task()).text(draw.site());
      values.value(draw.value());
      out.endFrame(frame);
    }
    out.endFrame(section);
  }

  /** Reads a recording that fills the rest of {@code in}. */
  public static Recording read(Input in) {
    Sections sections = new Sections(in, LETTER, "recording");
    Input head = sections.required(Sections.HEAD);
    String id = head.text();
    if (!RecordingIds.isValid(id)) {
      throw new FormatException("a recording has a malformed id");
    }
    return Recording.builder(id, head.text(), CallFormat.read(sections.required(Sections.ENTRY)))
        .environment(head.text())
        .build(head.text())
        .origin(head.text())
        .instance(head.text())
        .traceId(head.optionalText())
        .parentCall(head.optionalText())
        .weight(head.real())
        .first(head.bool())
        .incomplete(head.optionalText())
        .region(head.optionalText())
        .calls(CallFormat.readAll(sections.required(Sections.CALLS)))
        .draws(sections.required(Sections.DRAWS).frames(RecordingFormat::readDraw))
        .build();
  }

  private static Draw readDraw(Input in) {
    return new Draw(in.text(), in.text(), in.text(), ValueReader.read(in));
  }
}
