package org.example.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.cli.jvm.LocalJvms;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Heartbeat.State;
import dev.repeater.model.link.Settings;
import java.io.IOException;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ControlTest {
  @Test
  void aRecordingAgentStandsByStartsFreezesResumesAndLeaves() throws IOException {
    try (Relay line = new Relay(new ServerSocket(), Duration.ZERO);
        Host host =
            Host.start(
                (jvm, to) ->
                    to.attach(jvm, "sample=all,standby=true").server(line.to(to, "http"), "t"))) {
      TestConsole console = host.console();
      assertThat(host.get("/standing-by")).isEqualTo("hello");
      assertThat(awaitState(console, State.STANDBY).plugins()).isEmpty();

      console.send(Command.START);
      awaitState(console, State.ACTIVE);
      CompletableFuture<Recording> open = CompletableFuture.supplyAsync(() -> host.record("/hold"));
      host.jvm().awaitOutput("holding");

      console.send(Command.FREEZE);
      awaitState(console, State.FROZEN);
      host.get("/release");
      assertThat(open.join().incomplete()).isNull();
      assertThat(open.join().draws()).hasSize(1);

      line.cut();
      host.jvm().awaitOutput("(?s)lost the server.*connected to");
      assertThat(configure(console, Settings.builder()).state()).isEqualTo(State.FROZEN);
      host.get("/frozen");

      console.send(Command.RESUME);
      awaitState(console, State.ACTIVE);
      assertThat(configure(console, Settings.builder().frozen(true)).state())
          .isEqualTo(State.FROZEN);
      host.get("/frozen-with-the-app");
      assertThat(configure(console, Settings.builder()).state()).isEqualTo(State.ACTIVE);

      CompletableFuture<Recording> last = CompletableFuture.supplyAsync(() -> host.record("/hold"));
      host.jvm().awaitOutput("(?s)holding.*holding");
      console.send(Command.UNINSTALL);
      assertThat(configure(console, Settings.builder()).counts()).containsEntry("seen", 2L);
      host.get("/release");
      host.jvm().awaitOutput("the agent has left\\s");

      assertThat(console.recordings()).hasSize(2).map(Recording::id).contains(last.join().id());
      assertThat(host.get("/clock")).isEqualTo("true");
      await()
          .atMost(Jvm.PATIENCE)
          .untilAsserted(
              () -> assertThat(LocalJvms.find(host.jvm().process().pid()).attached()).isFalse());
    }
  }

  @Test
  void aReplayingAgentTakesNoOrders() {
    try (Host host = Host.withAgent("mode=replay")) {
      host.console().awaitHeartbeat(Heartbeat::ready);
      for (Command command : new Command[] {Command.FREEZE, Command.UNINSTALL}) {
        host.console().send(command);
      }

      Heartbeat status = configure(host.console(), Settings.builder().frozen(true));

      assertThat(status.state()).isEqualTo(State.ACTIVE);
      assertThat(status.ready()).isTrue();
      assertThat(host.get("/live")).isNotEqualTo("hello");
    }
  }

  private static Heartbeat awaitState(TestConsole console, State state) {
    return console.awaitHeartbeat(status -> status.state() == state);
  }

  /** Returns a status from after all that was sent so far. */
  private static Heartbeat configure(TestConsole console, Settings.Builder settings) {
    console.configure(settings);
    return console.awaitHeartbeat(any -> true);
  }
}
