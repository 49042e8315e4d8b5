package org.example.life;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.api.Plugin;
import dev.repeater.harness.Built;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Heartbeat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultyPluginTest {
  private static Path agentJar;

  @BeforeAll
  static void addThePluginToACopyOfTheAgent(@TempDir Path folder) throws IOException {
    agentJar = Files.copy(Built.agentJar(), folder.resolve("agent.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(agentJar)) {
      Path index = jar.getPath("META-INF/repeater/plugins.index");
      Files.writeString(index, Files.readString(index) + ",plugins/faulty.jar");
      Path plugin = index.resolveSibling("plugins/faulty");
      Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
      Files.writeString(services.resolve(Plugin.class.getName()), FaultyPlugin.class.getName());
      Path classes = Files.createDirectories(plugin.resolve("org/example/life"));
      for (String file : List.of("FaultyPlugin.class", "ThrowingHook.class")) {
        try (InputStream in = FaultyPlugin.class.getResourceAsStream(file)) {
          Files.copy(in, classes.resolve(file));
        }
      }
    }
  }

  @Test
  void aPluginThatKeepsFailingIsSuspendedAndTriedAgainAfterGrowingPauses() {
    try (Host host = start("ThrowingHook", "sample=all")) {
      Heartbeat first = failUntil(host, "after 5 seconds");
      assertThat(first.plugins().get("faulty")).startsWith("suspended: ");
      assertThat(first.troubles()).anyMatch(trouble -> trouble.contains("faulty plugin"));

      failUntil(host, "after 10 seconds");
      Heartbeat recovered =
          host.console().awaitHeartbeat(status -> status.plugins().get("faulty").equals("active"));

      assertThat(recovered.counts())
          .containsKeys("dropped.plugin-error", "dropped.plugin-suspended");
      assertThat(host.record("/hello").incomplete()).isNull();
      assertThat(host.console().recordings()).hasSize(1);
      assertThat(host.jvm().output()).containsOnlyOnce("keeps failing").containsOnlyOnce(" threw ");
    }
  }

  @Test
  void aCallThatASkippedOrThrowingPluginMissesIsNeverWholeAndNeverReallyReplayed() {
    try (Host recorder = start("MissingHook", "sample=all");
        Host skipping = start("MissingHook", "mode=replay");
        Host throwing = start("ThrowingHook", "mode=replay")) {
      Recording recording = recorder.record("/client");
      assertThat(recording.incomplete()).startsWith("the faulty plugin was skipped, as class");
      assertThat(recorder.record("/hello").incomplete()).isNull();

      for (Host replayer : List.of(skipping, throwing)) {
        Outcome outcome = replayer.console().replay(recording);
        assertThat(outcome.problem()).isNotNull();
        assertThat(replayer.jvm().output()).doesNotContain("really sent");
      }
      assertThat(skipping.console().awaitHeartbeat(status -> !status.ready()).troubles())
          .anyMatch(trouble -> trouble.startsWith("Nothing is replayed: the faulty plugin"));
    }
  }

  private static Heartbeat failUntil(Host host, String pause) {
    return host.console()
        .awaitHeartbeat(
            status -> {
              assertThat(host.get("/client")).isEqualTo("sent");
              return status.plugins().get("faulty").contains(pause);
            });
  }

  private static Host start(String hook, String options) {
    return Host.start(
        (jvm, console) ->
            jvm.flags("-Dhook=" + hook, "-javaagent:" + agentJar + "=app=test," + options)
                .server(console.address(), "t"));
  }
}
