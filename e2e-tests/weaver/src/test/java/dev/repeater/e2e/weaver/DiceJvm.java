package dev.repeater.e2e.weaver;

import dev.repeater.e2e.dice.DiceApp;
import dev.repeater.harness.Jvm;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the sample application. */
final class DiceJvm {
  private static final String LIBRARIES =
      ".*(e2e-tests.weaver.target|tomcat-|joda-time|commons-lang3|java-uuid-generator|slf4j).*";

  private DiceJvm() {}

  static Path jar(String name) {
    return Path.of("target", "jars", name + ".jar");
  }

  static Jvm.Builder with(Path... jars) {
    Stream<String> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(LIBRARIES));
    String classPath =
        Stream.concat(Stream.of(jars).map(Path::toString), own)
            .collect(Collectors.joining(File.pathSeparator));
    return Jvm.main(DiceApp.class.getName(), classPath);
  }
}
