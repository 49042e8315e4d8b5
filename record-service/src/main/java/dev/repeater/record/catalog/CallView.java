package dev.repeater.record.catalog;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import dev.repeater.payload.Payloads;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Call} that is decoded and masked.
 *
 * @param parent the position of the sub-call that this one ran inside, if any
 * @param times how often a read was made in a row with this answer
 */
public record CallView(
    String kind,
    String operation,
    Effect effect,
    @Nullable String label,
    @Nullable String site,
    String task,
    @Nullable Integer parent,
    long startMicros,
    long durationMicros,
    int times,
    Value request,
    @Nullable Value response,
    @Nullable Value error) {

  public static CallView of(Call call, Masker masker) {
    return new CallView(
        call.kind(),
        masker.mask(call.operation()),
        call.effect(),
        call.label() == null ? null : masker.mask(call.label()),
        call.site(),
        call.task(),
        call.parent() == Call.NONE ? null : call.parent(),
        call.startMicros(),
        call.durationMicros(),
        call.times(),
        masker.mask(Payloads.request(call)),
        call.response() == null ? null : show(call.response(), masker),
        call.error() == null ? null : show(call.error(), masker));
  }

  private static Value show(Payload payload, Masker masker) {
    return masker.mask(Payloads.decode(payload));
  }
}
