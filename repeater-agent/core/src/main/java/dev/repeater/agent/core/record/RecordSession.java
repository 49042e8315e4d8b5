package dev.repeater.agent.core.record;

import dev.repeater.agent.core.sample.Pick;
import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.agent.core.session.OpenSession;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.io.Output;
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

  private static final int MOST_CALLS = 10_000;

  /** A buffer has this capacity when it must hold 4 MiB. */
  private static final int LARGEST_BUFFER = 5 << 20;

  final Pick pick;

  private final Line line;
  private final long epochMicros;
  private final List<Draw> draws = new ArrayList<>();

  /** Plugins and containers hold on to buffers for as long as the call runs, dropped or not. */
  private final List<Output> buffers = new ArrayList<>(24);

  private long used;
  private long held;
  private @Nullable String traceId;
  private @Nullable String parentCall;

  RecordSession(
      Line line, Sessions sessions, String kind, String codec, Pick pick, long epochMicros) {
    super(sessions, kind, codec, "", TIMEOUT_NANOS);
    this.line = line;
    this.pick = pick;
    this.epochMicros = epochMicros;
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
      if (line.memory.take(more)) {
        held += more;
      } else {
        drop("memory");
      }
    }
    return capturing();
  }

  @Override
  protected synchronized void refund(int bytes) {
    used -= bytes;
  }

  @Override
  protected synchronized boolean grant(Output buffer, int capacity) {
    if (capacity > LARGEST_BUFFER) {
      drop("value-too-large");
    }
    boolean granted = super.grant(buffer, capacity);
    if (granted && buffer.array().length == 0) {
      buffers.add(buffer);
    }
    return granted;
  }

  @Override
  protected synchronized void released(Output buffer) {
    int position = buffers.lastIndexOf(buffer);
    if (position >= 0) {
      buffers.remove(position);
      super.released(buffer);
    }
  }

  @Override
  protected synchronized void abandoned(String reason) {
    releaseMemory();
    line.dropped(pick, reason);
  }

  @Override
  protected void began(CapturedCall call) {
    pick.madeSubCall();
    call.site(line.sites.first(call.operation()));
    synchronized (this) {
      if (calls().size() >= MOST_CALLS) {
        drop("too-many-calls");
      }
    }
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
    forgetStates();
    if (dropped() != null) {
      return;
    }
    if (pick.isSettled()) {
      line.finished(this);
    } else {
      // Its route was never reported, so it may be one that is excluded.
      abandoned("plugin-error");
    }
  }

  /**
   * The session itself stays for as long as a thread, a queue or a future holds one of its tasks.
   */
  synchronized void releaseMemory() {
    line.memory.release(held);
    held = 0;
    for (int i = 0; i < buffers.size(); i++) {
      buffers.get(i).discard();
    }
    buffers.clear();
    calls().clear();
    draws.clear();
  }

  Recording toRecording(Hello who, long process, String region, Firsts firsts) {
    List<Call> calls = new ArrayList<>(calls().size());
    for (CapturedCall call : calls()) {
      calls.add(call.toBuilder().build());
    }
    Call entry = entryCall().toBuilder().operation(pick.endpointName()).build();
    Problem problem = firstProblem();
    String late = isWhole() ? null : "a call was still being read after the recording had closed";
    return Recording.builder(RecordingIds.of(epochMicros, process), who.app(), entry)
        .environment(who.environment())
        .build(who.build())
        .instance(who.instance())
        .traceId(traceId)
        .parentCall(parentCall)
        .weight((double) pick.weight())
        .first(firsts.isFirst(entry.operation(), calls))
        .incomplete(problem == null ? late : problem.detail())
        .region(region)
        .calls(calls)
        .draws(draws)
        .build();
  }
}
