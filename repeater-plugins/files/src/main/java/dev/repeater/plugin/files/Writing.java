package dev.repeater.plugin.files;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one session writes through one open file, which is one sub-call. */
final class Writing {
  /** The size that stands for a failure to open the file. */
  static final long AT_OPENING = -1;

  private static final int MOST_PLACES = 100;
  private static final int MOST_MAPPINGS = 10_000;

  private final Disk disk;
  private final SubCall call;
  private final Path path;
  private final boolean kept;
  private final boolean startUp;
  private final boolean positioned;
  private final Content content;
  private final List<Value> layout = new ArrayList<>();
  private final List<Mapping> mappings = new ArrayList<>(0);
  private final @Nullable Call recorded;
  private long furtherPlaces;
  private long next;
  private boolean finished;

  /** A stretch of a file that is mapped for writing, and where to read it. */
  private static final class Mapping {
    final Path file;
    final long position;
    final long size;

    Mapping(Path file, long position, long size) {
      this.file = file;
      this.position = position;
      this.size = size;
    }
  }

  /**
   * Begins the sub-call.
   *
   * @param mode null for a file that was open already. One process may have opened it long ago and
   *     the other just now, so neither the mode nor positions are then compared
   */
  Writing(Disk disk, Task task, Caller caller, Path path, @Nullable String mode) {
    this.disk = disk;
    this.path = path;
    content = new Content(disk);
    call = disk.begin(task, caller, Disk.WRITE, path);
    startUp = caller == Caller.INITIALISER || task.initialising();
    recorded = disk instanceof ReplayedDisk ? ((ReplayedDisk) disk).nextWrite(path, startUp) : null;
    kept = mode == null;
    boolean eitherKept = kept || Value.TRUE.equals(recorded("kept"));
    positioned = !eitherKept && !Opening.APPEND.equals(mode);
    call.request().field("mode");
    if (recorded != null && eitherKept) {
      call.request().value(recorded.request().tree().get("mode"));
    } else {
      call.request().text(kept ? Opening.APPEND : mode);
    }
    disk.places.written(path);
  }

  /** Returns whether it matters where in the file a write goes. */
  boolean positioned() {
    return positioned;
  }

  boolean isStartUp() {
    return startUp;
  }

  boolean kept() {
    return kept;
  }

  synchronized boolean isFinished() {
    return finished;
  }

  /** Returns where to put bytes that go to this position, or with a negative one, to the next. */
  synchronized Content at(long position) {
    if (positioned && position >= 0 && position != next + content.size()) {
      next = position - content.size();
      place("byte " + content.size() + " goes to " + position);
    }
    return content;
  }

  synchronized void truncated(long size) {
    place(positioned || size == 0 ? "length set to " + size : "length set");
  }

  private void place(String step) {
    if (layout.size() < MOST_PLACES) {
      layout.add(Value.of(step));
    } else {
      furtherPlaces = 31 * furtherPlaces + step.hashCode();
    }
  }

  synchronized void mapped(Path file, long position, long size) {
    if (mappings.size() == MOST_MAPPINGS) {
      disk.session.drop("too-large");
    }
    mappings.add(new Mapping(file, position, size));
  }

  synchronized boolean maps(@Nullable Path file) {
    return !mappings.isEmpty() && (file == null || file.equals(path));
  }

  /** In a replay, returns the exception that the recorded call met at this point. */
  synchronized @Nullable Throwable failure(boolean opening) {
    Payload error = recorded == null ? null : recorded.error();
    if (error == null
        || !recorded("failedAt").equals(Value.of(opening ? AT_OPENING : content.size()))) {
      return null;
    }
    finish(null);
    return Failures.restore(error.tree(), disk.session);
  }

  void finish(@Nullable Throwable thrown) {
    finish(thrown, false);
  }

  synchronized void finish(@Nullable Throwable thrown, boolean opening) {
    if (finished) {
      return;
    }
    finished = true;
    Value replay = disk.whereabouts(path, null).with("kept", Value.of(kept));
    if (thrown != null) {
      replay = replay.with("failedAt", Value.of(opening ? AT_OPENING : content.size()));
    }
    readMappings();
    content.writeTo(call.request().field("content"), disk.places.isSecret(path));
    if (furtherPlaces != 0) {
      layout.add(Value.of("and more, with the checksum " + Long.toHexString(furtherPlaces)));
    }
    Value places = layout.isEmpty() ? Value.NULL : Value.list(layout);
    if (recorded != null && kept && !Value.TRUE.equals(recorded("kept"))) {
      places = recorded.request().tree().get("layout");
    }
    if (!places.isNull()) {
      call.request().field("layout").value(places);
    }
    call.request().end();
    disk.end(call, Value.object().with("replay", replay), thrown);
  }

  /** The file is read and not the buffer, which the application may have unmapped by now. */
  private void readMappings() {
    try {
      for (Mapping mapping : mappings) {
        at(mapping.position).add(mapping.file, mapping.position, mapping.size);
      }
    } catch (IOException e) {
      disk.session.problem(Problem.Kind.INCOMPLETE, "a mapped file could not be read back");
    }
  }

  private Value recorded(String field) {
    Payload response = recorded == null ? null : recorded.response();
    return response == null ? Value.NULL : response.tree().get("replay").get(field);
  }
}
