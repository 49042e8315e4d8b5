package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * When the launcher builds. Most tests give it a small checkout whose wrapper joins the source into
 * a "jar", as real builds of every case would take minutes.
 */
class LauncherTest {
  private static final String WRAPPER =
      """
      echo "$*" >>"$OUTSIDE/builds"
      echo 'chatter from Maven'
      while [ -e "$OUTSIDE/hold" ]; do sleep 0.1; done
      ! grep -r broken repeater-agent || exit 1
      mkdir -p repeater-agent/dist/target
      cat repeater-agent/src/* >repeater-agent/dist/target/repeater-agent.jar
      """;

  @TempDir Path outside;
  private Path checkout;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = outside.resolve("a folder/with spaces");
    for (String file : List.of("pom.xml", "LICENSE", ".mvn/jvm.config", "repeater-model/pom.xml")) {
      write(file, "");
    }
    write("repeater-plugins/pom.xml", "");
    write("repeater-agent/src/A.java", "one");
    write("mvnw", WRAPPER);
    Files.copy(Launch.LAUNCHER, checkout.resolve("repeater"), StandardCopyOption.COPY_ATTRIBUTES);
  }

  @Test
  void theRealCommandIsBuiltWithTheRealWrapperAndOnlyItsOutputIsPrinted() {
    Launch launch = new Launch(Launch.LAUNCHER, Map.of(), "--version").exits(0);

    assertThat(launch.out()).matches("Repeater \\d\\S+\\n");
  }

  @Test
  void buildsOnceWhatTheCommandNeedsAndPrintsOnlyThePath() throws IOException {
    Launch first = launch().exits(0);
    write("repeater-agent/src/test/ATest.java", "a test");
    write("repeater-console/src/B.java", "another part");
    Launch second = launch().exits(0);

    assertThat(jar(first)).hasContent("one");
    assertThat(first.err()).contains("building agent").doesNotContain("chatter");
    assertThat(second.out()).isEqualTo(first.out());
    assertThat(second.err()).isEmpty();
    assertThat(builds())
        .singleElement()
        .asString()
        .contains("-DskipTests -pl repeater-agent/dist ");
  }

  @Test
  void anyChangeOfContentRebuildsAndLeavesEarlierJarsAlone() throws IOException {
    Path first = jar(launch());
    Files.setLastModifiedTime(write("repeater-agent/src/A.java", "two"), FileTime.fromMillis(0));
    Path added = write("repeater-agent/src/B.java", "+");
    Path second = jar(launch());
    Files.delete(added);

    assertThat(jar(launch())).hasContent("two");
    assertThat(second).hasContent("two+");
    assertThat(first).hasContent("one");
  }

  @Test
  void worksThroughARelativeSymbolicLink() throws IOException {
    Path link = Files.createDirectory(outside.resolve("bin")).resolve("r");
    Files.createSymbolicLink(link, Path.of("../a folder/with spaces/repeater"));

    assertThat(jar(new Launch(link, variables(), "agent-path"))).hasContent("one");
  }

  @Test
  void launchersAtOnceShareOneBuild() throws IOException {
    Launch first = launchHeld();
    Launch second = launch();
    Files.delete(outside.resolve("hold"));

    assertThat(jar(first)).isEqualTo(jar(second));
    assertThat(builds()).hasSize(1);
  }

  @Test
  void aSignalEndsTheBuildAndLeavesNothing() throws IOException {
    Launch launch = launchHeld();
    List<ProcessHandle> wrapper = launch.process().children().toList();

    launch.close();

    assertThat(wrapper).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(checkout.resolve(".cache/jars")).isEmptyDirectory();
  }

  @Test
  void aKilledLauncherDoesNotBlockTheNext() throws IOException {
    Launch killed = launchHeld();
    List<ProcessHandle> wrapper = killed.process().children().toList();
    killed.process().destroyForcibly();
    wrapper.forEach(ProcessHandle::destroyForcibly);
    killed.exitCode();
    Files.delete(outside.resolve("hold"));

    assertThat(jar(launch())).hasContent("one");
  }

  @Test
  void aFailedBuildShowsItsOutputAndRunsNoEarlierJar() throws IOException {
    launch().exits(0);
    write("repeater-agent/src/A.java", "broken");

    Launch launch = launch().exits(2);

    assertThat(launch.out()).isEmpty();
    assertThat(launch.err()).contains("A.java:broken", "the build failed");
  }

  @Test
  void anOldOrMissingJavaIsNamed() throws IOException {
    Path java = write("jdk/bin/java", "#!/bin/sh\necho '  java.version = 1.8.0_402' >&2");
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

    assertThat(withJava("jdk").error()).contains("is Java 1.8.0_402", "JDK 17");
    assertThat(withJava("none").error()).contains("JAVA_HOME", "JDK 17");
    write("jdk/release", "JAVA_VERSION=\"21.0.2\"");
    assertThat(withJava("jdk").error()).contains("has no compiler");
  }

  @Test
  void theServerIsTheLaunchersOwnProcess() {
    Map<String, String> noBuild = Map.of("REPEATER_NO_BUILD", "1");
    String data = outside.resolve("data").toString();
    try (Launch server =
        new Launch(Launch.LAUNCHER, noBuild, "server", "--port", "0", "--data", data)) {
      await()
          .atMost(Jvm.PATIENCE)
          .until(() -> server.process().info().command().orElse("").endsWith("/java"));

      assertThat(server.process().info().commandLine().orElseThrow())
          .contains("repeater-server.jar --port 0 --data " + data);
    }
  }

  private Launch withJava(String home) {
    Map<String, String> variables = Map.of("JAVA_HOME", checkout.resolve(home).toString());
    return new Launch(checkout.resolve("repeater"), variables, "agent-path");
  }

  private Launch launch() {
    return new Launch(checkout.resolve("repeater"), variables(), "agent-path");
  }

  private Launch launchHeld() throws IOException {
    Files.createFile(outside.resolve("hold"));
    Launch launch = launch();
    await().atMost(Jvm.PATIENCE).until(() -> Files.exists(outside.resolve("builds")));
    return launch;
  }

  private Map<String, String> variables() {
    return Map.of("OUTSIDE", outside.toString());
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(outside.resolve("builds"));
  }

  private static Path jar(Launch launch) {
    return Path.of(launch.exits(0).out().stripTrailing());
  }

  private Path write(String path, String content) throws IOException {
    Path file = checkout.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }
}
