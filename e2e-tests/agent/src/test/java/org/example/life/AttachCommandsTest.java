package org.example.life;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.model.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class AttachCommandsTest {
  private static final String TOKEN = "secret-token";

  private static Host host;
  private static String pid;

  @BeforeAll
  static void start() {
    host = Host.start((jvm, to) -> to.attach(jvm, "").arguments("--password=secret-argument"));
    pid = Long.toString(host.jvm().process().pid());
    host.get("/clock");
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  @Test
  void theAgentGoesAndComesAndEachMistakeIsNamed() throws Exception {
    assertThat(listed().get("attached").getAsBoolean()).isTrue();
    refused("already attached", "attach", pid, "app=shop");
    assertThat(done("detach", pid)).startsWith("Detached from JVM " + pid);
    assertThat(done("jvms")).containsPattern(pid + " .* no +" + LifeApp.class.getName() + "\n");
    refused("not attached", "detach", pid);
    refused("there is no option 'sampel'", "attach", pid, "app=shop,sampel=all");
    refused("REPEATER_TOKEN", "attach", pid, "app=shop,server=http://127.0.0.1:1");

    CompletableFuture<String> underWay = CompletableFuture.supplyAsync(() -> host.get("/hold"));
    host.jvm().awaitOutput("holding");
    String beyondTheJvmsLimit = "exclude=/" + "x".repeat(100) + ",";
    assertThat(done("attach", pid, beyondTheJvmsLimit.repeat(12) + "app=shop", "sample=all"))
        .contains("connected to " + host.console().address() + " as app shop");
    host.get("/release");
    assertThat(underWay.join()).containsOnlyDigits();

    Recording throughAnOldStub = host.record("/clock");
    assertThat(throughAnOldStub.app()).isEqualTo("shop");
    assertThat(throughAnOldStub.draws()).isEmpty();
    assertThat(host.jvm().output()).doesNotContain(TOKEN, " threw ");
  }

  @Test
  void aProcessThatIsNoJvmIsLeftAliveAndOneThatEndedIsNotFound() throws Exception {
    Process sleeper = new ProcessBuilder("sleep", "600").start();
    String id = Long.toString(sleeper.pid());
    try {
      refused("is not a JVM", "attach", id, "app=shop");
      assertThat(sleeper.isAlive()).isTrue();
    } finally {
      sleeper.destroyForcibly().waitFor();
    }
    refused("There is no process " + id, "detach", id);
  }

  @Test
  void aJvmThatForbidsAttachingIsSentNoSignal() throws Exception {
    try (Jvm closed = Jvm.main(LifeApp.class).flags("-XX:+DisableAttachMechanism").start()) {
      closed.awaitOutput("listening on");
      refused("attaching disabled", "attach", Long.toString(closed.process().pid()), "app=shop");
      assertThat(closed.output()).doesNotContain("thread dump");
    }
  }

  private static JsonObject listed() throws Exception {
    String json = done("jvms", "--json");
    assertThat(json).doesNotContain("secret-argument");
    return JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("items").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(jvm -> jvm.get("pid").getAsString().equals(pid))
        .findFirst()
        .orElseThrow();
  }

  private static String done(String... arguments) throws Exception {
    return run(0, arguments);
  }

  private static void refused(String cause, String... arguments) throws Exception {
    assertThat(run(2, arguments)).contains(cause).hasLineCount(1);
  }

  private static String run(int exitCode, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Built.file("repeater").toString());
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "REPEATER_NO_BUILD",
                "1",
                "REPEATER_SERVER",
                host.console().address(),
                "REPEATER_TOKEN",
                TOKEN));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
    assertThat(output).doesNotContain(TOKEN);
    return output;
  }
}
