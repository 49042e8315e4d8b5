package dev.repeater.plugin.files;

import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a replayed call its files as they were recorded, with its own changes on top. */
final class ReplayedDisk extends Disk {
  private final Script script;
  private final Scratch scratch = new Scratch();

  /** How many of each file's recorded states have been reached. */
  private final Map<Path, Integer> reached = new HashMap<>();

  /** Files whose copies have a recorded size and no content, and the state that says so. */
  private final Map<Path, Value> hollow = new HashMap<>();

  private final Map<Path, List<Value>> entries = new HashMap<>();

  ReplayedDisk(Session session) {
    super(session);
    script = new Script(Objects.requireNonNull(session.replayed()));
  }

  /** Returns whether a file is anything but what this machine has, which is cheap to tell. */
  synchronized boolean knows(Path path) {
    String name = name(path);
    return scratch.find(path) != null
        || !script.looks(name).isEmpty()
        || (script.heldFiles(name) && !Files.isDirectory(path));
  }

  @Override
  synchronized Path look(Task task, Path path, Need need) throws IOException {
    Progress file = progress(path);
    int number = file.looks++;
    String name = name(path);
    List<Value> states = script.looks(name);
    for (int next = reached.getOrDefault(path, 0); next < states.size(); next++) {
      Value replay = states.get(next).get("replay");
      long changes = replay.get("changes").number().longValue();
      long looks = replay.get("looks").number().longValue();
      if (changes > file.changes || (changes == file.changes && looks > number)) {
        break;
      }
      reached.put(path, next + 1);
      SubCall call = task.begin(KIND, Payload.FILE, LOOK, Effect.READ);
      call.request().beginObject().field("path").text(name).end();
      call.answer();
      if (changes == file.changes) {
        restore(path, fullest(states, next), file);
      }
    }
    if (scratch.find(path) == null && script.heldFiles(name) && !Files.isDirectory(path)) {
      Files.createDirectory(scratch.clear(path));
    }
    if (need == Need.CONTENT) {
      fill(path);
    }
    return located(path);
  }

  synchronized Path located(Path path) {
    Path slot = scratch.find(path);
    return slot == null ? path : slot;
  }

  /** A build that reads a file without first asking for it needs the later look's content. */
  private static Value fullest(List<Value> states, int index) {
    Value first = states.get(index);
    Value next = index + 1 < states.size() ? states.get(index + 1) : first;
    boolean same = next.with("replay", Value.NULL).equals(first.with("replay", Value.NULL));
    return same && next.get("replay").get("changes").equals(first.get("replay").get("changes"))
        ? next
        : first;
  }

  private void restore(Path path, Value state, Progress file) throws IOException {
    String kind = state.get("kind").text();
    Value replay = state.get("replay");
    if (kind.equals("none")) {
      hollow.remove(path);
      scratch.clear(path);
      return;
    }
    if (kind.equals("folder")) {
      Files.createDirectory(scratch.clear(path));
      if (!replay.get("entries").isNull()) {
        entries.put(path, replay.get("entries").items());
      }
    } else if (!file.ours || !Files.isRegularFile(located(path))) {
      restoreContent(path, state);
    }
    Path slot = scratch.copyOf(path);
    Files.setLastModifiedTime(slot, FileTime.from(Instant.parse(state.get("modified").text())));
    slot.toFile().setExecutable(state.get("access").text().contains("x"));
  }

  /** It writes in place, since a stream may have the copy open. */
  private void restoreContent(Path path, Value state) throws IOException {
    Value content = state.get("replay").get("content");
    long size = state.get("size").number().longValue();
    hollow.remove(path);
    if (!state.get("replay").get("withheld").isNull() && Files.isRegularFile(path)) {
      Files.copy(path, scratch.clear(path));
      return;
    }
    Path slot = scratch.find(path);
    slot = slot != null && Files.isRegularFile(slot) ? slot : scratch.clear(path);
    try (RandomAccessFile copy = new RandomAccessFile(slot.toFile(), "rw")) {
      copy.setLength(size);
      if (!content.isNull()) {
        copy.write(content.bytes());
      } else if (size > 0) {
        hollow.put(path, state);
      }
    }
  }

  /** Content that was not recorded can come only from a file of the same size on this machine. */
  private void fill(Path path) throws IOException {
    Value state = hollow.remove(path);
    if (state == null) {
      return;
    }
    if (Files.isRegularFile(path) && Files.size(path) == state.get("size").number().longValue()) {
      FileTime modified = Files.getLastModifiedTime(located(path));
      Files.setLastModifiedTime(Files.copy(path, scratch.clear(path)), modified);
    } else {
      session.problem(
          Problem.Kind.INCOMPLETE,
          "it reads a file whose content is not in the recording, and this machine lacks it");
    }
  }

  /**
   * Returns what a folder holds: the recorded or else the real names, and the attempt's changes.
   */
  synchronized List<String> list(Path folder) {
    Set<String> names = new LinkedHashSet<>();
    List<Value> recorded = entries.get(folder);
    if (recorded != null) {
      recorded.forEach(name -> names.add(name.text()));
    } else {
      String[] real = folder.toFile().list();
      Collections.addAll(names, real == null ? new String[0] : real);
    }
    scratch
        .slots()
        .forEach(
            (path, slot) -> {
              if (folder.equals(path.getParent()) && progress(path).changes > 0) {
                String name = String.valueOf(path.getFileName());
                if (Files.exists(slot)) {
                  names.add(name);
                } else {
                  names.remove(name);
                }
              }
            });
    return new ArrayList<>(names);
  }

  /** Returns a slot in which an opening succeeds, as it did in the recording. */
  synchronized Path prepare(Opening opening) throws IOException {
    Path path = opening.path;
    boolean replaces = Opening.REPLACE.equals(opening.mode);
    if (replaces) {
      hollow.remove(path);
    }
    Path slot = replaces ? scratch.clear(path) : scratch.copyOf(path);
    if (!opening.exclusive && !Files.isRegularFile(slot)) {
      Files.createFile(scratch.clear(path));
    }
    return slot;
  }

  synchronized Path spare() throws IOException {
    return scratch.spare();
  }

  /** Does to the copies what a change would have done to the files. */
  synchronized void apply(Change.Verb verb, Path path, @Nullable Path source) throws IOException {
    if (verb == Change.Verb.SET) {
      return;
    }
    hollow.remove(path);
    Path from = source == null ? null : located(source);
    Path slot = places.isAside(path) ? path : scratch.clear(path);
    if (verb == Change.Verb.CREATE) {
      Files.createFile(slot);
    } else if (verb == Change.Verb.MKDIR) {
      Files.createDirectory(slot);
      entries.put(path, Collections.emptyList());
    } else if (source != null && from != null && Files.exists(from)) {
      if (verb == Change.Verb.MOVE && places.isAside(from)) {
        Files.move(from, slot, StandardCopyOption.REPLACE_EXISTING);
      } else {
        Files.copy(from, slot, StandardCopyOption.REPLACE_EXISTING);
      }
      Value state = hollow.get(source);
      if (state != null) {
        hollow.put(path, state);
      }
    }
    if (verb == Change.Verb.MOVE && source != null && !places.isAside(source)) {
      hollow.remove(source);
      scratch.clear(source);
    }
  }

  /** Takes the next recorded write of a file's content, which says how and when it failed. */
  synchronized @Nullable Call nextWrite(Path path, boolean startUp) {
    for (Iterator<Call> each = script.writes(name(path)).iterator(); each.hasNext(); ) {
      Call call = each.next();
      if (call.operation().equals(WRITE) && startUp == (call.effect() == Effect.START_UP)) {
        each.remove();
        return call;
      }
    }
    return null;
  }

  @Override
  String name(Path path) {
    return script.name(places.spellings(path));
  }

  @Override
  void aboutToChange(Task task, Path path) {}

  @Override
  @Nullable Call end(SubCall call, Value response, @Nullable Throwable thrown) {
    return call.answer();
  }

  @Override
  void close() {
    try {
      super.close();
    } finally {
      synchronized (this) {
        scratch.discard();
      }
    }
  }
}
