package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The files that this JVM has locked. A POSIX process loses its locks on a file when it closes any
 * descriptor of it, so the agent must not open one of them.
 */
final class Locks {
  private volatile @Nullable Map<?, ?> table;

  boolean cover(Agent agent, Path file) throws IOException {
    Map<?, ?> locked = table(agent);
    if (locked.isEmpty()) {
      return false;
    }
    // The two kinds of key are never equal, but both hash the device and the inode in one way.
    int hash = Objects.hashCode(Files.readAttributes(file, BasicFileAttributes.class).fileKey());
    return locked.keySet().stream().anyMatch(key -> key.hashCode() == hash);
  }

  private Map<?, ?> table(Agent agent) {
    Map<?, ?> known = table;
    if (known == null) {
      try {
        Field field = owner().getDeclaredField("lockMap");
        agent.open(field);
        known = (Map<?, ?>) field.get(null);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("the JDK's table of file locks has changed", e);
      }
      table = known;
    }
    return known;
  }

  private static Class<?> owner() throws ClassNotFoundException {
    try {
      return Class.forName("sun.nio.ch.SharedFileLockTable", false, null);
    } catch (ClassNotFoundException sinceJava11) {
      return Class.forName("sun.nio.ch.FileLockTable", false, null);
    }
  }
}
