package dev.repeater.plugin.files;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The files and folders that the JDK has made as temporary ones in this JVM. */
final class Temporaries {
  /** The earliest are made at start-up and live longest. Of the others, those in use are kept. */
  private static final int EARLIEST = 512;

  private static final int LATEST = 2048;

  private final Set<Path> earliest = new HashSet<>();
  private final Map<Path, Boolean> latest = new LinkedHashMap<>(16, 0.75f, true);

  synchronized void add(Path path) {
    if (earliest.size() < EARLIEST) {
      earliest.add(path);
      return;
    }
    latest.put(path, true);
    if (latest.size() > LATEST) {
      latest.remove(latest.keySet().iterator().next());
    }
  }

  synchronized void remove(Path path) {
    earliest.remove(path);
    latest.remove(path);
  }

  /** Returns whether the path is one of them, or lies in one. */
  synchronized boolean cover(Path path) {
    for (Path at = path; at != null; at = at.getParent()) {
      if (earliest.contains(at) || latest.get(at) != null) {
        return true;
      }
    }
    return false;
  }
}
