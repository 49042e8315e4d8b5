package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.SubCall;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;

/**
 * Keeps a replay's report from depending on which names resolve where it runs. A name that failed
 * in the recording fails again, and any other gets an address, so that its client comes to the
 * guard.
 */
final class LookupHook implements Hook {
  private static final String KIND = "lookup";
  private static final String UNKNOWN_HOST = "unknown host";

  private final Agent agent;

  LookupHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    if (call.method().equals("isReachable")) {
      IOException refusal =
          Peer.at((InetAddress) call.target(), Peer.NO_PORT).refusal(agent.guard());
      if (refusal != null) {
        call.fails(refusal);
      }
      return false;
    }
    String name = (String) call.argument(0);
    Recording replayed = call.task().session().replayed();
    if (name != null && replayed != null) {
      for (Call recorded : replayed.calls()) {
        if (recorded.kind().equals(KIND) && recorded.request().tree().equals(Value.of(name))) {
          Payload error = recorded.error();
          call.fails(
              new UnknownHostException(
                  error == null ? name : error.tree().get("message").toString()));
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void after(Invocation call) throws UnknownHostException {
    Throwable thrown = call.thrown();
    String name = (String) call.argument(0);
    if (name == null || !(thrown instanceof UnknownHostException)) {
      return;
    }
    if (!agent.replaying()) {
      SubCall lookup = call.task().begin(KIND, Payload.TREE, UNKNOWN_HOST, Effect.HOUSEKEEPING);
      lookup.request().text(name);
      lookup.threw(thrown);
      lookup.end();
    } else if (call.task().session().replayed() != null) {
      InetAddress standIn = Peer.standIn(name);
      call.returns(call.method().equals("getByName") ? standIn : new InetAddress[] {standIn});
    }
  }
}
