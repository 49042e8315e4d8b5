package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Notes what a recorded call finds in its data files. */
final class RecordedDisk extends Disk {
  private static final int MOST_CONTENT = 2 << 20;
  private static final int MOST_ENTRIES = 5000;

  private final Agent agent;
  private final Map<Path, Noted> noted = new HashMap<>();

  /** The first states of files that are not recorded unless the call goes on to write them. */
  private final Map<Path, Value> withheld = new HashMap<>();

  RecordedDisk(Session session, Agent agent) {
    super(session);
    this.agent = agent;
  }

  private static final class Noted {
    final Value state;
    final int changes;
    boolean whole;

    Noted(Value state, int changes) {
      this.state = state;
      this.changes = changes;
    }
  }

  @Override
  synchronized Path look(Task task, Path path, Need need) {
    Progress file = progress(path);
    int number = file.looks++;
    Value state = state(path);
    boolean secret = places.isWithheld(path);
    if (secret && file.changes == 0) {
      withheld.putIfAbsent(path, state);
      return path;
    }
    Noted last = noted.get(path);
    boolean same = last != null && last.changes == file.changes && last.state.equals(state);
    String kind = state.get("kind").text();
    boolean more =
        !secret
            && ((need == Need.CONTENT && kind.equals("file") && !file.ours)
                || (need == Need.ENTRIES && kind.equals("folder")));
    if (last != null && same && (last.whole || !more)) {
      return path;
    }
    Noted now = new Noted(state, file.changes);
    now.whole = more;
    noted.put(path, now);
    Value replay = position(path, file.changes, number);
    if (!more) {
      note(task, path, state, secret ? replay.with("withheld", Value.TRUE) : replay);
    } else if (need == Need.CONTENT) {
      noteWithContent(task, path, state, replay);
    } else {
      note(task, path, state, withEntries(replay, path));
    }
    return path;
  }

  @Override
  RandomAccessFile readBack(Path file) throws IOException {
    if (Shared.LOCKS.cover(agent, file)) {
      session.problem(Problem.Kind.INCOMPLETE, "it mapped, copied or moved a locked file");
      throw new IOException("it is locked");
    }
    return super.readBack(file);
  }

  @Override
  String name(Path path) {
    return places.spellings(path).get(0);
  }

  @Override
  synchronized void aboutToChange(Task task, Path path) {
    Value state = withheld.remove(path);
    if (state != null) {
      note(task, path, state, position(path, 0, 0).with("withheld", Value.TRUE));
    }
  }

  @Override
  @Nullable Call end(SubCall call, Value response, @Nullable Throwable thrown) {
    call.response().value(response);
    if (thrown != null) {
      Failures.write(thrown, call.error());
    }
    call.end();
    return null;
  }

  private Value position(Path path, int changes, int looks) {
    return whereabouts(path, null)
        .with("changes", Value.of(changes))
        .with("looks", Value.of(looks));
  }

  private void note(Task task, Path path, Value state, Value replay) {
    end(beginLook(task, path), state.with("replay", replay), null);
  }

  private SubCall beginLook(Task task, Path path) {
    SubCall call = task.begin(KIND, Payload.FILE, LOOK, Effect.READ);
    call.request().beginObject().field("path").text(name(path)).end();
    return call;
  }

  private static Value state(Path path) {
    BasicFileAttributes found;
    try {
      found = Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException e) {
      return Value.object().with("kind", Value.of("none"));
    }
    File file = path.toFile();
    String access = may(file::canRead, "r") + may(file::canWrite, "w") + may(file::canExecute, "x");
    String kind = found.isDirectory() ? "folder" : found.isRegularFile() ? "file" : "other";
    return Value.object()
        .with("kind", Value.of(kind))
        .with("size", Value.of(found.size()))
        .with("access", Value.of(access))
        .with("modified", Value.of(found.lastModifiedTime().toInstant().toString()));
  }

  /** A security manager may refuse a question that the application has not asked. */
  private static String may(BooleanSupplier question, String letter) {
    try {
      return question.getAsBoolean() ? letter : "";
    } catch (SecurityException refused) {
      return "";
    }
  }

  /** Content goes where no page, index or report reads, since nothing knows what a file holds. */
  private void noteWithContent(Task task, Path path, Value state, Value replay) {
    long size = state.get("size").number().longValue();
    // It counts against the caps before it is read, as many requests may be at this point.
    Output room = session.buffer();
    room.reserve(size > MOST_CONTENT ? 0 : (int) size);
    byte[] content = room.array();
    try {
      if (places.isSecret(path.toRealPath())) {
        note(task, path, state, replay.with("withheld", Value.TRUE));
      } else if (size == 0 || content.length < size || Shared.LOCKS.cover(agent, path)) {
        note(task, path, state, replay);
      } else if (Keys.areIn(read(path, content, (int) size), (int) size)) {
        note(task, path, state, replay.with("withheld", Value.TRUE));
      } else {
        SubCall call = beginLook(task, path);
        ValueWriter out = call.response().beginObject();
        state.fields().forEach((name, value) -> out.field(name).value(value));
        out.field("replay").beginObject();
        replay.fields().forEach((name, value) -> out.field(name).value(value));
        out.field("content").bytes(content, 0, (int) size).end().end();
        call.end();
      }
    } catch (IOException unreadable) {
      note(task, path, state, replay);
    } finally {
      room.release();
    }
  }

  private static byte[] read(Path path, byte[] content, int size) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      file.readFully(content, 0, size);
      return content;
    }
  }

  private Value withEntries(Value replay, Path folder) {
    List<Value> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (names.size() == MOST_ENTRIES) {
          session.problem(
              Problem.Kind.INCOMPLETE, "it listed a folder of over " + MOST_ENTRIES + " files");
          return replay;
        }
        names.add(Value.of(String.valueOf(entry.getFileName())));
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      return replay;
    }
    return replay.with("entries", Value.list(names));
  }
}
