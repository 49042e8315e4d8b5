package dev.repeater.replay.run;

import dev.repeater.model.Outcome;
import dev.repeater.model.link.Attempt;
import dev.repeater.replay.engine.Target;
import dev.repeater.storage.metadata.Presence;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A connected agent. The checkpoint throws once the run has to end. */
record AgentTarget(Presence agent, Exchange exchange, Runnable checkpoint) implements Target {
  private static final long CHECK_MILLIS = 200;

  @Override
  public String name() {
    return "the agent of build %s on %s".formatted(agent.build(), agent.host());
  }

  @Override
  public Optional<Outcome> replay(Attempt attempt, Duration patience) {
    checkpoint.run();
    CompletableFuture<Outcome> answer = new CompletableFuture<>();
    try {
      exchange.ask(agent, attempt, answer);
      for (long waited = 0; waited < patience.toMillis(); waited += CHECK_MILLIS) {
        try {
          return Optional.of(answer.get(CHECK_MILLIS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException notYet) {
          checkpoint.run();
        }
      }
      return Optional.empty();
    } catch (InterruptedException | ExecutionException e) {
      throw new IllegalStateException("waiting for an outcome failed", e);
    } finally {
      answer.cancel(false);
    }
  }
}
