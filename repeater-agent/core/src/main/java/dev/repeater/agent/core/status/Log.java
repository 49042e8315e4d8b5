package dev.repeater.agent.core.status;

import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/**
 * Prints single lines. It uses no logging library, because touching one before the application has
 * configured it changes how the application logs.
 */
public final class Log {
  private static final int MOST_WARNINGS = 100;

  private final PrintStream out;
  private final Set<String> warned = new HashSet<>();

  public Log(PrintStream out) {
    this.out = out;
  }

  public void print(String line) {
    out.println("[repeater] " + line.replaceAll("\\p{Cntrl}+", " "));
  }

  public synchronized void once(String line) {
    if (warned.size() < MOST_WARNINGS && warned.add(line)) {
      print(line);
    }
  }
}
