package dev.repeater.agent.core.record;

import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.agent.core.session.OpenSession;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Hello;
import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A sampled entry call on its way to becoming a recording. */
final class RecordSession extends OpenSession {
  private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(60);

  /** Memory is taken from the shared pool in steps, so that threads seldom meet there. */
  private static final int STEP_BYTES = 16 << 10;

  private static final int DRAW_BYTES = 128;

  private final Recorder recorder;
  private final long epochMicros;
  private final long weight;
  private final List<Draw> draws = new ArrayList<>();
  private long used;
  private long held;
  private @Nullable String traceId;
  private @Nullable String parentCall;

  RecordSession(
      Recorder recorder,
      Sessions sessions,
      String kind,
      String codec,
      String endpoint,
      long weight) {
    super(sessions, kind, codec, endpoint, TIMEOUT_NANOS);
    this.recorder = recorder;
    this.weight = weight;
    epochMicros = recorder.nextStart();
  }

  @Override
  public @Nullable Recording replayed() {
    return null;
  }

  @Override
  public void trace(String traceId, @Nullable String parentCall) {
    this.traceId = traceId;
    this.parentCall = parentCall;
  }

  @Override
  protected synchronized boolean reserve(int bytes) {
    if (!capturing()) {
      return false;
    }
    used += bytes;
    if (used > RecordingFormat.MAX_BYTES) {
      drop("too-large");
    } else if (used > held) {
      long more = Math.max(STEP_BYTES, used - held);
      if (recorder.memory().take(more)) {
        held += more;
      } else {
        drop("memory");
      }
    }
    return capturing();
  }

  @Override
  protected void began(CapturedCall call) {
    call.site(recorder.sites().first(call.operation()));
  }

  @Override
  protected @Nullable Call answer(CapturedCall call) {
    throw new IllegalStateException("an agent in record mode never mocks");
  }

  @Override
  protected synchronized void drew(Draw draw) {
    Value value = draw.value();
    if (reserve(DRAW_BYTES + (value.kind() == Value.Kind.BYTES ? value.bytes().length : 0))) {
      draws.add(draw);
    }
  }

  @Override
  protected void finished() {
    recorder.finished(this);
  }

  synchronized void releaseMemory() {
    recorder.memory().release(held);
    held = 0;
  }

  Recording toRecording(Hello who, long process, String region, Firsts firsts) {
    List<Call> calls = new ArrayList<>(calls().size());
    for (CapturedCall call : calls()) {
      calls.add(call.toBuilder().build());
    }
    Call entry = entryCall();
    Problem problem = firstProblem();
    return Recording.builder(RecordingIds.of(epochMicros, process), who.app(), entry)
        .environment(who.environment())
        .build(who.build())
        .instance(who.instance())
        .traceId(traceId)
        .parentCall(parentCall)
        .weight((double) weight)
        .first(firsts.isFirst(entry.operation(), calls))
        .incomplete(problem == null ? null : problem.detail())
        .region(region)
        .calls(calls)
        .draws(draws)
        .build();
  }
}
