package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.concurrent.CompletableFuture;

/**
 * Gives each stage of a future its own task when the stage is declared. Following the executor
 * instead would name tasks by timing, since a stage runs at once if its source is already done.
 */
final class StageHook implements Hook {
  private final Agent agent;

  StageHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    int position = call.method().equals("completeAsync") ? 0 : call.argumentCount() - 1;
    Object function = call.argument(position);
    if (function == null || call.task().initialising()) {
      return false;
    }
    Stage stage = new Stage(agent, call.task().fork());
    call.setArgument(position, stage.around(function, call.parameterTypes().get(position)));
    call.keep(stage);
    call.own();
    return true;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The application's own future has the result.
  public void after(Invocation call) {
    Stage stage = (Stage) call.kept();
    CompletableFuture<?> future = (CompletableFuture<?>) call.result();
    if (stage == null || stage.started()) {
      return;
    }
    if (future == null) {
      stage.settled();
    } else {
      future.whenComplete((value, thrown) -> stage.settled());
    }
  }
}
