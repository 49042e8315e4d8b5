package dev.repeater.console;

import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The agents of one test's own app, which are disconnected after it. */
public final class Agents implements AfterEachCallback {
  private final TestServer server = TestServer.shared();
  private final String app = server.newApp();
  private final List<AgentClient> dialled = new ArrayList<>();

  public String app() {
    return app;
  }

  /** Returns an agent that has said hello, and has not taken the answer. */
  public AgentClient greet(String token, Mode mode, String instance) {
    AgentClient agent = new AgentClient(server.url(), token);
    dialled.add(agent);
    return agent.send(AgentClient.hello(app, mode, "b1", instance));
  }

  public AgentClient join(Mode mode, String instance, Heartbeat.Builder status) {
    AgentClient agent = greet(server.adminToken(), mode, instance);
    agent.expect(Settings.class);
    agent.send(status.build()).expect(Ack.class);
    return agent;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    dialled.forEach(AgentClient::close);
  }
}
