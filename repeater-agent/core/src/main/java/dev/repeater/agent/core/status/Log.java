package dev.repeater.agent.core.status;

import java.io.PrintStream;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Prints single lines. It uses no logging library, because touching one before the application has
 * configured it changes how the application logs.
 */
public final class Log {
  private static final int MOST_WARNINGS = 100;

  private final PrintStream out;
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  public Log(PrintStream out) {
    this.out = out;
  }

  public void print(String line) {
    out.println("[repeater] " + line.replaceAll("\\p{Cntrl}+", " "));
  }

  /** It takes no lock, since the caller may be an application's thread that holds the stream's. */
  public void once(String line) {
    if (warned.size() < MOST_WARNINGS && warned.add(line)) {
      print(line);
    }
  }
}
