package dev.repeater.cli.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the system tells of a process. Linux tells the most; elsewhere there is only its name. */
final class ProcessFacts {
  private static final Pattern CAUGHT_SIGNALS = Pattern.compile("SigCgt:\\s*\\w*(\\w)");
  private static final int SIGQUIT_BIT = 1 << 2;

  private final ProcessHandle process;
  private final Path folder;

  ProcessFacts(ProcessHandle process) {
    this.process = process;
    folder = Path.of("/proc", Long.toString(process.pid()));
  }

  boolean isJvm() {
    return Files.isDirectory(folder)
        ? read(folder.resolve("maps")).contains("/libjvm.so")
        : process.info().command().orElse("").matches(".*[/\\\\]javaw?(\\.exe)?");
  }

  /** A JVM that is starting has no handler for the signal yet. With -Xrs it needs no signal. */
  boolean survivesAttaching() {
    Matcher caught = CAUGHT_SIGNALS.matcher(read(folder.resolve("status")));
    return isJvm()
        && (!caught.find()
            || (Integer.parseInt(caught.group(1), 16) & SIGQUIT_BIT) != 0
            || Files.exists(folder.resolve("root/tmp/.java_pid" + process.pid())));
  }

  /** Looks for the agent's thread, if this JVM tells the system the names of its threads. */
  @Nullable Boolean hasAgent() {
    File[] threads = folder.resolve("task").toFile().listFiles();
    if (threads == null) {
      return null;
    }
    List<String> names =
        Arrays.stream(threads).map(one -> read(one.toPath().resolve("comm")).strip()).toList();
    boolean named = names.contains("Finalizer") || names.contains("Reference Handl");
    return named ? names.contains("repeater-agent") : null;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file, ISO_8859_1);
    } catch (IOException endedOrNotOurs) {
      return "";
    }
  }
}
