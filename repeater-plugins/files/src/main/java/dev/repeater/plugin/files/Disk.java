package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files as one session sees them. A recording notes the state of a file whenever the call looks
 * at it and finds it changed, by whichever method; a replay gives a scratch copy that state, and
 * has the JDK answer from there. So a build that asks in another way still gets the recorded
 * answer.
 */
abstract class Disk {
  static final String KIND = "file";
  static final String LOOK = "file read";
  static final String WRITE = "file write";

  private static final int MOST_FILES = 20_000;

  /** What a call wants to know of a file. */
  enum Need {
    STATE,
    CONTENT,
    ENTRIES
  }

  /** How far the session has got with one file, which names a look in both modes. */
  static final class Progress {
    int changes;
    int looks;

    /** Whether all that the file holds came from this session, so that a replay has it too. */
    boolean ours;
  }

  final Session session;
  final Places places = Shared.PLACES;
  private final Map<Path, Progress> progress = new HashMap<>();
  private final Map<Handles.Handle, Writing> open = new LinkedHashMap<>();

  Disk(Session session) {
    this.session = session;
    session.onClose(this::close);
  }

  /** Returns null for a task whose calls nobody keeps. */
  static @Nullable Disk of(Task task, Agent agent) {
    Session session = task.session();
    if (!session.capturing()) {
      return null;
    } else if (!agent.replaying()) {
      return session.state(RecordedDisk.class, any -> new RecordedDisk(session, agent));
    }
    return session.replayed() == null ? null : session.state(ReplayedDisk.class, ReplayedDisk::new);
  }

  /** Records or restores a file's state, and returns where the JDK is to find the file. */
  abstract Path look(Task task, Path path, Need need) throws IOException;

  /** Returns the name that the file has in the recording. */
  abstract String name(Path path);

  /** Called before a write is begun. */
  abstract void aboutToChange(Task task, Path path);

  /** Ends a write whose request is whole, and returns the recorded one in a replay. */
  abstract @Nullable Call end(SubCall call, Value response, @Nullable Throwable thrown);

  /** Opens a file that the call has written, to see what it holds. */
  RandomAccessFile readBack(Path file) throws IOException {
    return new RandomAccessFile(file.toFile(), "r");
  }

  final synchronized Progress progress(Path path) {
    if (progress.size() > MOST_FILES) {
      session.drop("too-large");
    }
    return progress.computeIfAbsent(path, any -> new Progress());
  }

  /** Begins a write, named after the method that makes it, since file names vary. */
  final SubCall begin(Task task, Caller caller, String operation, Path path) {
    aboutToChange(task, path);
    boolean before = task.initialising(true);
    task.initialising(before || caller == Caller.INITIALISER);
    try {
      SubCall call = task.begin(KIND, Payload.FILE, operation, Effect.WRITE);
      call.labelByCaller();
      call.request().beginObject().field("path").text(name(path));
      return call;
    } finally {
      task.initialising(before);
    }
  }

  final synchronized void changed(Path path, boolean ours) {
    Progress file = progress(path);
    file.changes++;
    file.looks = 0;
    file.ours = ours;
  }

  /** Returns the part of a response that a replay needs and people do not. */
  final Value whereabouts(Path path, @Nullable Path source) {
    Value replay = Value.object().with("path", spellings(path));
    return source == null ? replay : replay.with("from", spellings(source));
  }

  private Value spellings(Path path) {
    List<Value> spellings = new ArrayList<>();
    places.spellings(path).forEach(each -> spellings.add(Value.of(each)));
    return Value.list(spellings);
  }

  final synchronized void track(Handles.Handle handle, Writing writing) {
    open.put(handle, writing);
  }

  final synchronized @Nullable Writing writing(Handles.Handle handle) {
    return open.get(handle);
  }

  /** A mapping outlives its channel, but cannot be read once its file has gone elsewhere. */
  final void finishMappings(Path path) {
    for (Writing writing : writings()) {
      if (writing.maps(path)) {
        writing.finish(null);
      }
    }
  }

  void close() {
    writings().forEach(writing -> writing.finish(null));
  }

  private synchronized List<Writing> writings() {
    return new ArrayList<>(open.values());
  }
}
