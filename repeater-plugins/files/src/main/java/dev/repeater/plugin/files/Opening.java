package dev.repeater.plugin.files;

import dev.repeater.agent.api.Invocation;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A call that opens a file, in any of the JDK's spellings. */
final class Opening {
  static final String REPLACE = "replace";
  static final String APPEND = "append";
  static final String UPDATE = "update";

  /** The bit of RandomAccessFile's private mode that stands for "rw". */
  private static final int READ_WRITE = 2;

  final Path path;

  /** How it writes; null if it only reads. */
  final @Nullable String mode;

  final boolean exclusive;
  final boolean reads;

  private Opening(Path path, @Nullable String mode, boolean exclusive, boolean reads) {
    this.path = path;
    this.mode = mode;
    this.exclusive = exclusive;
    this.reads = reads;
  }

  /** Returns null for arguments that the JDK is about to refuse. */
  static @Nullable Opening of(Invocation call) {
    Object file = call.argument(0);
    Object target = call.target();
    Object how = call.argumentCount() > 1 ? call.argument(1) : null;
    if (target instanceof FileInputStream) {
      return new Opening(Places.of(file), null, false, true);
    } else if (target instanceof FileOutputStream) {
      return new Opening(
          Places.of(file), Boolean.TRUE.equals(how) ? APPEND : REPLACE, false, false);
    } else if (how instanceof Integer) {
      boolean writes = ((Integer) how & READ_WRITE) != 0;
      return new Opening(Places.of(file), writes ? UPDATE : null, false, true);
    } else if (!Change.isLocal(file) || !(how instanceof Set)) {
      return null;
    }
    Set<?> options = new HashSet<>((Set<?>) how);
    boolean writes = options.contains(StandardOpenOption.WRITE);
    boolean exclusive = writes && options.contains(StandardOpenOption.CREATE_NEW);
    String mode = null;
    if (exclusive || (writes && options.contains(StandardOpenOption.TRUNCATE_EXISTING))) {
      mode = REPLACE;
    } else if (options.contains(StandardOpenOption.APPEND)) {
      mode = APPEND;
    } else if (writes || options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      mode = UPDATE;
    }
    boolean reads = options.contains(StandardOpenOption.READ) || !writes;
    return new Opening(Places.of(file), mode, exclusive, reads && !APPEND.equals(mode));
  }
}
