package dev.repeater.agent.core.session;

import dev.repeater.agent.api.SubCall;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.ValueWriter;
import org.jspecify.annotations.Nullable;

/** A call while a plugin fills it in. It becomes a {@link Call} off the application's threads. */
public final class CapturedCall implements SubCall {
  private final SessionTask task;
  private final String kind;
  private final String codec;
  private final String operation;
  private final Effect effect;
  private final String label;
  private final long startMicros;
  private final ValueWriter request;
  private @Nullable ValueWriter response;
  private @Nullable ValueWriter error;
  private @Nullable String site;
  private long durationMicros = -1;

  CapturedCall(SessionTask task, String kind, String codec, String operation, Effect effect) {
    this.task = task;
    this.kind = kind;
    this.codec = codec;
    this.operation = operation;
    this.effect = effect;
    label = task.currentLabel();
    startMicros = task.session().micros();
    request = new ValueWriter(task.session().buffer());
  }

  Effect effect() {
    return effect;
  }

  @Override
  public ValueWriter request() {
    return request;
  }

  @Override
  public ValueWriter response() {
    if (response == null) {
      response = new ValueWriter(task.session().buffer());
    }
    return response;
  }

  @Override
  public ValueWriter error() {
    if (error == null) {
      error = new ValueWriter(task.session().buffer());
    }
    return error;
  }

  @Override
  public void end() {
    if (!ended()) {
      durationMicros = task.session().micros() - startMicros;
    }
  }

  @Override
  public @Nullable Call answer() {
    end();
    return task.session().answer(this);
  }

  public String operation() {
    return operation;
  }

  public void site(@Nullable String site) {
    this.site = site;
  }

  public Call.Builder toBuilder() {
    return Call.builder(kind, operation, Payload.of(codec, request))
        .effect(effect)
        .response(payload(codec, response))
        .error(payload(Payload.TREE, error))
        .label(label.isEmpty() ? null : label)
        .site(site)
        .task(task.path())
        .startMicros(startMicros)
        .durationMicros(Math.max(0, durationMicros));
  }

  SessionTask task() {
    return task;
  }

  boolean ended() {
    return durationMicros >= 0;
  }

  private static @Nullable Payload payload(String codec, @Nullable ValueWriter writer) {
    return writer == null || writer.output().size() == 0 ? null : Payload.of(codec, writer);
  }
}
