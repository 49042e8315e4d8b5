package dev.repeater.model;

import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The binary form of calls. Each is a frame, so a reader skips fields added at its end. */
public final class CallFormat {
  private CallFormat() {}

  public static void writeAll(List<Call> calls, Output out) {
    for (Call call : calls) {
      int frame = out.beginFrame();
      write(call, out);
      out.endFrame(frame);
    }
  }

  /** Reads calls up to the end of {@code in}. */
  public static List<Call> readAll(Input in) {
    return in.frames(CallFormat::read);
  }

  static void write(Call call, Output out) {
    out.text(call.kind()).text(call.operation());
    call.request().writeTo(out);
    writeOptional(call.response(), out);
    writeOptional(call.error(), out);
    out.text(call.effect().name()).optionalText(call.label()).optionalText(call.site());
    out.text(call.task()).signed(call.parent());
    out.signed(call.startMicros()).signed(call.durationMicros());
    Match match = call.match();
    out.bool(match != null);
    if (match != null) {
      out.text(match.name());
    }
    out.signed(call.matched()).optionalText(call.lender());
    if (call.times() > 1) {
      out.signed(call.times());
    }
  }

  static Call read(Input in) {
    return Call.builder(in.text(), in.text(), Payload.readFrom(in))
        .response(readOptional(in))
        .error(readOptional(in))
        .effect(in.constant(Effect.class))
        .label(in.optionalText())
        .site(in.optionalText())
        .task(in.text())
        .parent(in.signedInt())
        .startMicros(in.signed())
        .durationMicros(in.signed())
        .match(in.bool() ? in.constant(Match.class) : null)
        .matched(in.signedInt())
        .lender(in.optionalText())
        .times(in.hasMore() ? Math.max(1, in.signedInt()) : 1)
        .build();
  }

  private static void writeOptional(@Nullable Payload payload, Output out) {
    out.bool(payload != null);
    if (payload != null) {
      payload.writeTo(out);
    }
  }

  private static @Nullable Payload readOptional(Input in) {
    return in.bool() ? Payload.readFrom(in) : null;
  }
}
