package dev.repeater.replay.run;

import dev.repeater.model.Outcome;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Replay;
import dev.repeater.storage.Storage;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.seal.Sealed;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Sends attempts over the bus, and pairs the outcomes that come back with them. */
final class Exchange {
  /** An outcome counts only if it comes from the agent that was asked, about what it was asked. */
  private record Question(String app, String instance, String attempt, String recording) {}

  private final Storage storage;
  private final Map<Question, CompletableFuture<Outcome>> open = new ConcurrentHashMap<>();

  Exchange(Storage storage) {
    this.storage = storage;
  }

  /** Completes {@code answer} if an outcome comes. The caller cancels it to stop waiting. */
  void ask(Presence agent, Attempt attempt, CompletableFuture<Outcome> answer) {
    Question question =
        new Question(agent.app(), agent.instance(), attempt.id(), attempt.recording().id());
    open.put(question, answer);
    var unused = answer.whenComplete((outcome, failure) -> open.remove(question));
    byte[] command = MessageFormat.encode(new Replay(List.of(attempt)));
    Sealed sealed = storage.sealer().sealInTransit(agent.app(), agent.instance(), command);
    storage.bus().publish(Topic.COMMANDS, List.of(sealed));
  }

  void receive(List<Sealed> messages) {
    for (Sealed message : messages) {
      if (MessageFormat.decode(storage.sealer().open(message)) instanceof Outcomes outcomes) {
        for (Outcome outcome : outcomes.outcomes()) {
          CompletableFuture<Outcome> answer =
              open.get(
                  new Question(
                      message.app(), message.id(), outcome.attemptId(), outcome.recordingId()));
          if (answer != null) {
            answer.complete(outcome);
          }
        }
      }
    }
  }
}
