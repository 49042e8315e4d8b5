package dev.repeater.agent.core.session;

import dev.repeater.agent.api.SubCall;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.ValueWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call while a plugin fills it in. It becomes a {@link Call} off the application's threads. */
public final class CapturedCall implements SubCall {
  private final SessionTask task;
  private final String kind;
  private final String codec;
  private final String operation;
  private final Effect effect;
  private final long startMicros;
  private final ValueWriter request;
  private @Nullable ValueWriter response;
  private @Nullable ValueWriter error;
  private @Nullable String site;
  private @Nullable Object version;
  private String label;
  private boolean startUp;
  private long durationMicros = -1;
  private int times = 1;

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

  public Effect effect() {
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

  @Override
  public boolean repeats(Object current) {
    version = current;
    CapturedCall earlier = task.session().readBefore(this);
    return earlier != null && current.equals(earlier.version) && foldInto(earlier);
  }

  @Override
  public void endRead() {
    end();
    CapturedCall earlier = task.session().readBefore(this);
    if (earlier == null || !hasAnswerOf(earlier) || !foldInto(earlier)) {
      task.session().noteRead(this);
    }
  }

  /** Has an earlier call stand for this one too, and gives up what this one holds. */
  public boolean foldInto(CapturedCall earlier) {
    if (effect.mayWrite() || effect != earlier.effect || earlier.times == Integer.MAX_VALUE) {
      return false;
    }
    if (task.session().remove(this)) {
      synchronized (task.session()) {
        earlier.times++;
        earlier.version = version;
      }
      release(request);
      release(response);
      release(error);
    }
    return true;
  }

  /** Returns false if a buffer was refused, which leaves it empty. */
  public boolean isWhole() {
    return isWhole(request) && isWhole(response) && isWhole(error);
  }

  @Override
  public void labelByCaller() {
    site = CallSites.current();
    if (site != null) {
      label = site.replaceAll("lambda\\$|\\$\\d+|\\(.*", "");
    }
  }

  /** Marks it as made for a class or a lazy singleton that is being initialised. */
  public void belongsToStartUp() {
    startUp = true;
  }

  public boolean isStartUp() {
    return startUp;
  }

  public String operation() {
    return operation;
  }

  public void site(@Nullable String site) {
    this.site = site;
  }

  public Call.Builder toBuilder() {
    return Call.builder(kind, operation, Payload.of(codec, request))
        .effect(startUp && effect.mayWrite() ? Effect.START_UP : effect)
        .response(payload(codec, response))
        .error(payload(Payload.TREE, error))
        .label(label.isEmpty() ? null : label)
        .site(site)
        .task(task.path())
        .startMicros(startMicros)
        .durationMicros(Math.max(0, durationMicros))
        .times(times);
  }

  SessionTask task() {
    return task;
  }

  String kind() {
    return kind;
  }

  boolean ended() {
    return durationMicros >= 0;
  }

  private boolean hasAnswerOf(CapturedCall other) {
    return Objects.equals(payload(codec, response), payload(other.codec, other.response))
        && Objects.equals(payload(codec, error), payload(other.codec, other.error));
  }

  private static boolean isWhole(@Nullable ValueWriter writer) {
    return writer == null || !writer.output().refused();
  }

  private static void release(@Nullable ValueWriter writer) {
    if (writer != null) {
      writer.output().release();
    }
  }

  private static @Nullable Payload payload(String codec, @Nullable ValueWriter writer) {
    return writer == null || writer.output().size() == 0 ? null : Payload.of(codec, writer);
  }
}
