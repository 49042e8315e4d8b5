package dev.repeater.plugin.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One attempt's copies of files, side by side in a temporary folder that goes with the attempt. A
 * path that has a slot with nothing in it does not exist.
 */
final class Scratch {
  private final Map<Path, Path> slots = new LinkedHashMap<>();
  private @Nullable Path root;
  private int count;
  private boolean discarded;

  @Nullable Path find(Path path) {
    return slots.get(path);
  }

  Map<Path, Path> slots() {
    return slots;
  }

  /** Returns a path's slot, emptied. */
  Path clear(Path path) throws IOException {
    Path slot = slots.get(path);
    if (slot == null) {
      slot = spare();
      slots.put(path, slot);
    }
    remove(slot.toFile());
    return slot;
  }

  /** Returns a path's slot, which starts as a copy of the real file. */
  Path copyOf(Path path) throws IOException {
    Path slot = slots.get(path);
    if (slot == null) {
      slot = clear(path);
      if (Files.isRegularFile(path) || Files.isDirectory(path)) {
        Files.copy(path, slot);
      }
    }
    return slot;
  }

  /** Returns a free place that stands for no path. */
  Path spare() throws IOException {
    if (discarded) {
      throw new IOException("Repeater: the replay has ended");
    }
    if (root == null) {
      root = Files.createTempDirectory("repeater-replay");
      Shared.TEMPORARIES.add(Places.of(root));
    }
    return root.resolve(Integer.toString(count++));
  }

  /** A stream that the application keeps goes on writing to its unlinked copy. */
  void discard() {
    discarded = true;
    if (root != null) {
      remove(root.toFile());
      Shared.TEMPORARIES.remove(Places.of(root));
    }
  }

  private static void remove(File file) {
    if (!file.delete() && file.isDirectory()) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      File[] children = file.listFiles();
      for (File child : children == null ? new File[0] : children) {
        remove(child);
      }
      file.delete();
    }
  }
}
