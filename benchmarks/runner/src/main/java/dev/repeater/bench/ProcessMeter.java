package dev.repeater.bench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads what Linux has counted for a process. */
final class ProcessMeter {
  private final Path process;

  ProcessMeter(long pid) {
    process = Path.of("/proc", Long.toString(pid));
  }

  /** Returns the CPU time of all threads but the JIT compiler's. */
  long cpuNanos() throws IOException {
    long nanos = 0;
    try (DirectoryStream<Path> threads = Files.newDirectoryStream(process.resolve("task"))) {
      for (Path thread : threads) {
        try {
          if (!Files.readString(thread.resolve("comm")).contains(" CompilerThre")) {
            nanos += Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
          }
        } catch (NoSuchFileException e) {
          // Compiler threads come and go.
        }
      }
    }
    return nanos;
  }

  long bytesWritten() throws IOException {
    return field("io", "wchar:");
  }

  long residentKilobytes() throws IOException {
    return field("status", "VmRSS:");
  }

  private long field(String file, String name) throws IOException {
    return Files.readAllLines(process.resolve(file)).stream()
        .filter(line -> line.startsWith(name))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .findFirst()
        .orElseThrow();
  }
}
