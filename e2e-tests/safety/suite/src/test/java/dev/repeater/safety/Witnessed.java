package dev.repeater.safety;

import static org.awaitility.Awaitility.await;

import dev.repeater.cli.jvm.Attacher;
import dev.repeater.cli.jvm.LocalJvm;
import dev.repeater.cli.jvm.LocalJvms;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.zip.ZipEntry;

/** The application, started with Repeater between two witnesses that say what it leaves behind. */
final class Witnessed implements AutoCloseable {
  private static final String WITNESS = "org/example/witness/Witness.class";
  private static final Supplier<Path> JAR = new Once<>(Witnessed::pack);

  final App app;
  private int reports;

  Witnessed(Platform platform, String options) {
    TestConsole console = new TestConsole();
    String witness = "-javaagent:" + JAR.get();
    App started =
        platform
            .launch()
            .with(
                jvm ->
                    console
                        .attach(jvm.flags(witness + "=before"), options)
                        .flags(witness + "=after"))
            .start();
    started.console().close();
    app = new App(started.jvm(), console, started.folder());
  }

  LocalJvm listed() {
    return LocalJvms.find(app.jvm().process().pid());
  }

  String attach(Path agentJar, String options) throws InterruptedException {
    return new Attacher(agentJar)
        .attach(listed(), "app=test,build=test," + options, app.console().address(), "test-token");
  }

  void detach() throws InterruptedException {
    new Attacher(Built.agentJar()).detach(listed());
  }

  Report report() throws IOException {
    OutputStream in = app.jvm().process().getOutputStream();
    in.write('\n');
    in.flush();
    MatchResult line =
        app.jvm()
            .awaitOutput(
                "witness %d: woven=(\\d+) changed=\\[(.*)] loaders=(\\d+) threads=\\[(.*)] files=(\\d+)\\s"
                    .formatted(++reports));
    return new Report(
        Integer.parseInt(line.group(1)),
        line.group(2),
        Integer.parseInt(line.group(3)),
        line.group(4),
        Integer.parseInt(line.group(5)));
  }

  /** Collects garbage until a report fits. Loaders, and then their files, take several rounds. */
  Report awaitReport(Predicate<Report> wanted) {
    return await("the agent's remains to be collected")
        .atMost(Jvm.PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(500))
        .until(this::report, wanted);
  }

  @Override
  public void close() {
    app.close();
  }

  private static Path pack() {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", "org.example.witness.Witness");
    attributes.putValue("Can-Retransform-Classes", "true");
    Path jar = Path.of("target", "witness.jar").toAbsolutePath();
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new ZipEntry(WITNESS));
      Files.copy(Built.file("e2e-tests/safety/app/target/classes/" + WITNESS), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar;
  }

  /** Of the classes that Repeater wove at the start, {@code changed} are not as it found them. */
  record Report(int woven, String changed, int loaders, String threads, int files) {}
}
