package dev.repeater.agent.core.pressure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gauges in forked JVMs, under real pressure. */
class CollectorsTest {
  @ParameterizedTest
  @CsvSource({"Serial, true", "Parallel, true", "G1, true", "Z, false", "Shenandoah, false"})
  void liveDataAndPausesCountButGarbageAndConcurrentWorkDoNot(String collector, boolean pauses)
      throws IOException {
    assertThat(run(List.of("-Xms160m", "-Xmx160m", "-XX:+Use" + collector + "GC"), collector))
        .containsExactly(
            "garbage false", "full true", "recovered true", "pauses " + pauses, "done");
  }

  @Test
  void neitherLoggingNorTheMBeanServerIsInitialised() throws IOException {
    assertThat(run(List.of("-Xlog:class+init")))
        .anyMatch(line -> line.contains("Initializing 'java/lang/management/ManagementFactory'"))
        .noneMatch(line -> line.contains("Initializing 'java/util/logging/"))
        .noneMatch(line -> line.contains("Initializing 'javax/management/MBeanServerFactory'"));
  }

  @ParameterizedTest
  @CsvSource({"java.base, java.management", "java.management, jdk.management"})
  void aRuntimeThatLacksAModuleIsToldSoAndRunsOn(String present, String missing)
      throws IOException {
    assertThat(run(List.of("--limit-modules", present)))
        .hasSize(2)
        .endsWith("done")
        .anyMatch(line -> line.contains("lacks " + missing));
  }

  private static List<String> run(List<String> flags, String... arguments) throws IOException {
    String home = System.getProperty("repeater.java", System.getProperty("java.home"));
    List<String> command = new ArrayList<>(List.of(Path.of(home, "bin", "java").toString()));
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Squeeze.class.getName()));
    command.addAll(List.of(arguments));
    Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(jvm.getInputStream().readAllBytes(), UTF_8).lines().toList();
  }
}
