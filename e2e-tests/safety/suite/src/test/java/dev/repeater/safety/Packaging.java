package dev.repeater.safety;

import static java.io.File.pathSeparator;
import static java.util.stream.Collectors.joining;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.boot.loader.tools.Library;
import org.springframework.boot.loader.tools.LibraryScope;
import org.springframework.boot.loader.tools.Repackager;

/** The ways the application is shipped. An archive is packed only if a test runs it. */
enum Packaging {
  WAR,
  CLASS_PATH,
  EXECUTABLE_JAR;

  private static final String MAIN = "org.example.safety.Application";
  private static final Supplier<Path> PACKED_WAR = packed("app.war", Packaging::war);
  private static final Supplier<Path> PACKED_CONTAINER = packed("tomcat.jar", Packaging::container);
  private static final Supplier<Path> PACKED_JAR = packed("app.jar", Packaging::executableJar);

  /** Returns the command that runs the application, with a folder for a container's own files. */
  Jvm.Builder command(Path folder) {
    return switch (this) {
      case WAR ->
          Jvm.main(
                  "org.example.tomcat.Container",
                  classPath(PACKED_CONTAINER.get(), libraries("app").filter(Packaging::isOfTomcat)))
              .arguments(PACKED_WAR.get().toString(), folder.toString());
      case CLASS_PATH -> Jvm.main(MAIN, classPath(jakartaApp(), libraries("boot3")));
      case EXECUTABLE_JAR -> Jvm.jar(PACKED_JAR.get());
    };
  }

  static Path jakartaApp() {
    return built("app/target/jakarta-app.jar");
  }

  private static void war(Path archive) throws IOException {
    try (FileSystem war = zip(archive)) {
      copyClasses(war.getPath("WEB-INF/classes"), false);
      Path lib = Files.createDirectories(war.getPath("WEB-INF/lib"));
      for (Path library : libraries("app").filter(jar -> !isOfTomcat(jar)).toList()) {
        Files.copy(library, lib.resolve(library.getFileName().toString()));
      }
    }
  }

  private static void container(Path archive) throws IOException {
    try (FileSystem jar = zip(archive)) {
      copyClasses(jar.getPath("/"), true);
    }
  }

  private static void executableJar(Path archive) throws IOException {
    Repackager repackager = new Repackager(jakartaApp().toFile());
    repackager.setMainClass(MAIN);
    repackager.repackage(
        archive.toFile(),
        callback -> {
          for (Path library : libraries("boot4").toList()) {
            callback.library(new Library(library.toFile(), LibraryScope.COMPILE));
          }
        });
  }

  private static void copyClasses(Path to, boolean ofContainer) throws IOException {
    Path classes = built("app/target/classes");
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).map(classes::relativize).toList()) {
        if (file.startsWith("org/example/tomcat") == ofContainer) {
          Path copy = to.resolve(file.toString());
          Files.createDirectories(copy.getParent());
          Files.copy(classes.resolve(file), copy);
        }
      }
    }
  }

  private static FileSystem zip(Path archive) throws IOException {
    return FileSystems.newFileSystem(archive, Map.of("create", true, "noCompression", true));
  }

  private static boolean isOfTomcat(Path library) {
    return library.getFileName().toString().matches("(tomcat-embed|jakarta.annotation)-.*");
  }

  private static String classPath(Path first, Stream<Path> rest) {
    return Stream.concat(Stream.of(first), rest)
        .map(Path::toString)
        .collect(joining(pathSeparator));
  }

  private static Stream<Path> libraries(String module) {
    try {
      return Stream.of(Files.readString(built(module + "/target/libraries")).split(pathSeparator))
          .map(Path::of);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path built(String path) {
    return Built.file("e2e-tests/safety/" + path);
  }

  private static Supplier<Path> packed(String name, Packer packer) {
    return new Once<>(
        () -> {
          try {
            Path archive = Path.of("target", name).toAbsolutePath();
            Files.deleteIfExists(archive);
            packer.pack(archive);
            return archive;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private interface Packer {
    void pack(Path archive) throws IOException;
  }
}
