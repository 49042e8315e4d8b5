package dev.repeater.agent.core.plugin;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What became of one plugin. A part that was left out gets a line of its own beside it. */
final class PluginStatus {
  private static final int MOST_PARTS = 10;

  private final String name;
  private final Map<String, String> parts = new TreeMap<>();
  private volatile boolean woven;
  private boolean loaded;
  private @Nullable String skipped;

  PluginStatus(String name) {
    this.name = name;
  }

  void woven() {
    woven = true;
  }

  synchronized void loaded() {
    loaded = true;
  }

  /** Notes that the hooks do not run with one copy of the library. */
  synchronized void skipped(String why) {
    skipped = "skipped: " + why;
  }

  synchronized void unwoven(String what, String why) {
    if (parts.size() < MOST_PARTS) {
      parts.put(name + " in " + what, "skipped: " + why);
    }
  }

  synchronized void addTo(Map<String, String> status) {
    status.putAll(parts);
    if (skipped != null && !loaded) {
      status.put(name, skipped);
      return;
    }
    status.put(name, woven ? "active" : "idle");
    if (skipped != null) {
      status.put(name + " in another copy of its library", skipped);
    }
  }
}
