package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import java.io.FilterOutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The open streams and channels that have been written to, known by their file descriptors. */
final class Handles {
  /** One open file, which a stream and its channel share. */
  static final class Handle {
    static final Handle ASIDE = new Handle(null, false);

    /** The file as the application knows it; null for one that is always real. */
    final @Nullable Path path;

    /** Whether what it really leads to is a replay's scratch copy. */
    final boolean scratch;

    Handle(@Nullable Path path, boolean scratch) {
      this.path = path;
      this.scratch = scratch;
    }
  }

  /** Stands for the file of an asynchronous channel on the JDKs where it forgets its path. */
  private static final String NAMELESS = "/(asynchronous channel)";

  private final Places places;
  private final Map<Object, Handle> known = Collections.synchronizedMap(new WeakHashMap<>());

  Handles(Places places) {
    this.places = places;
  }

  void put(Agent agent, Object stream, Handle handle) {
    known.put(descriptor(agent, stream), handle);
  }

  @Nullable Handle find(Agent agent, Object stream) {
    return known.get(descriptor(agent, stream));
  }

  /** Judges one whose opening no session saw by whoever first writes to it. */
  Handle of(Agent agent, Object stream) {
    Handle handle = find(agent, stream);
    if (handle == null) {
      Object name = Shared.FIELDS.read(agent, stream, "path");
      if (name == null && stream instanceof AsynchronousFileChannel) {
        name = NAMELESS;
      }
      // Standard output and the pipes of processes have no path.
      Path path = name == null ? null : Places.of(name);
      boolean aside =
          path == null
              || places.isAside(path)
              || isBehind(agent, System.out, stream)
              || isBehind(agent, System.err, stream)
              || Caller.current() == Caller.UPKEEP;
      handle = aside ? Handle.ASIDE : new Handle(path, false);
      put(agent, stream, handle);
    }
    return handle;
  }

  /** An application may have pointed standard output at a file. */
  private static boolean isBehind(Agent agent, Object console, Object stream) {
    Object layer = console;
    while (layer != stream && layer instanceof FilterOutputStream) {
      layer = Shared.FIELDS.read(agent, layer, "out");
    }
    return layer == stream;
  }

  private static Object descriptor(Agent agent, Object stream) {
    Object descriptor =
        Shared.FIELDS.read(
            agent, stream, stream instanceof AsynchronousFileChannel ? "fdObj" : "fd");
    return descriptor != null ? descriptor : stream;
  }
}
