package dev.repeater.agent.core.status;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Iterator;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Names a build by the content of its class path, so that copies of one build agree. */
final class BuildChecksum {
  /** A class path of "." may be a home folder. */
  private static final int MOST_FILES = 50_000;

  private final CRC32 checksum = new CRC32();
  private final byte[] buffer = new byte[64 << 10];

  private BuildChecksum() {}

  static String of(String classPath) {
    BuildChecksum build = new BuildChecksum();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      try {
        build.addEntry(Paths.get(entry));
      } catch (IOException | UncheckedIOException | InvalidPathException e) {
        // The JVM cannot load from it either, so it is no part of the build.
      }
    }
    return String.format("%08x", build.checksum.getValue());
  }

  private void addEntry(Path entry) throws IOException {
    if (!Files.isDirectory(entry)) {
      addFile(entry);
      return;
    }
    try (Stream<Path> all = Files.walk(entry)) {
      Iterator<Path> code = all.limit(MOST_FILES).filter(BuildChecksum::isCode).sorted().iterator();
      while (code.hasNext()) {
        addFile(code.next());
      }
    }
  }

  private static boolean isCode(Path file) {
    String name = file.toString();
    return (name.endsWith(".class") || name.endsWith(".xml")) && Files.isRegularFile(file);
  }

  private void addFile(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
        checksum.update(buffer, 0, read);
      }
    }
  }
}
