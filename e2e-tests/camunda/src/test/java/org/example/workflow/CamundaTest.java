package org.example.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repeater.harness.Api;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CamundaTest {
  private static final String FOR_A_REQUEST = "database ran for http-nio";

  private static RealServer server;
  private static Api api;
  private static List<String> ids;

  @BeforeAll
  static void recordFromTheEnginesStart(@TempDir Path folder) throws Exception {
    server = new RealServer(folder.resolve("data"));
    api = new Api(server, "workflow");
    try (Jvm engine = start("sample=all")) {
      String port = engine.awaitOutput("Tomcat started on port (\\d+)").group(1);
      int sent = new Traffic("http://127.0.0.1:" + port + "/engine-rest").send();
      api.awaitRecordings(sent);
      ids = api.recordingIds();

      assertThat(ids).hasSize(sent).hasSizeGreaterThan(200);
      assertThat(engine.output()).as("the witness works").contains(FOR_A_REQUEST);
    }
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void everyRecordingPassesOnANewProcessWithAnEmptyDatabase() {
    assertPasses("all", ids);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aRandomQuarterPassesOnAnotherNewProcess(int seed) {
    List<String> shuffled = new ArrayList<>(ids);
    Collections.shuffle(shuffled, new Random(seed));

    assertPasses("quarter-" + seed, shuffled.subList(0, ids.size() / 4));
  }

  private static void assertPasses(String build, List<String> chosen) {
    try (Jvm engine = start("mode=replay,build=" + build)) {
      JsonNode run = api.run(Map.of("build", build, "ids", chosen, "waitSeconds", 180));

      assertThat(run.path("passed").asInt()).as(run.toPrettyString()).isEqualTo(chosen.size());
      assertThat(run.path("verdict").asText()).isEqualTo("passed");
      assertThat(engine.output()).doesNotContain(FOR_A_REQUEST);
    }
  }

  private static Jvm start(String options) {
    return server
        .attach(Jvm.main(Engine.class), "app=workflow," + options)
        .arguments(
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--spring.datasource.url=jdbc:h2:mem:engine;DB_CLOSE_DELAY=-1;DATABASE_EVENT_LISTENER='"
                + StatementWitness.class.getName()
                + "'")
        .start();
  }
}
