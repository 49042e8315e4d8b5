package dev.repeater.replay.result;

import dev.repeater.replay.engine.Result;
import dev.repeater.storage.Storage;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.result.ResultSummary;
import dev.repeater.storage.result.StoredResult;
import dev.repeater.storage.result.Verdict;
import dev.repeater.storage.seal.Sealed;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;

/** Seals one run's results and stores them in batches, since each write waits for the disk. */
public final class ResultWriter {
  private static final int MAX_WAITING_BYTES = 8 << 20;

  private final Storage storage;
  private final Run run;
  private final BlockingQueue<StoredResult> waiting = new LinkedBlockingQueue<>();
  private final AtomicLong waitingBytes = new AtomicLong();
  private final List<StoredResult> batch = new ArrayList<>();

  public ResultWriter(Storage storage, Run run) {
    this.storage = storage;
    this.run = run;
  }

  /** The endpoint is stored in the clear, so it must be masked. */
  public void add(Result result, String endpoint) {
    ResultSummary summary =
        new ResultSummary(
            run.id(),
            result.recordingId(),
            endpoint,
            Verdict.valueOf(result.judgement().verdict().name()),
            GroupTags.of(result),
            result.unstable(),
            result.borrowed());
    byte[] plain = ResultFormat.encode(result.judgement(), result.outcome());
    Sealed sealed = storage.sealer().seal(run.app(), result.recordingId(), plain);
    waiting.add(new StoredResult(summary, sealed));
    if (waitingBytes.addAndGet(sealed.bytes().length) > MAX_WAITING_BYTES) {
      flush();
    }
  }

  /** If the store fails, the batch is kept for the next call. */
  public synchronized void flush() {
    waiting.drainTo(batch);
    if (!batch.isEmpty()) {
      storage.results().put(batch);
      waitingBytes.addAndGet(-batch.stream().mapToLong(r -> r.sealed().bytes().length).sum());
      batch.clear();
    }
  }
}
