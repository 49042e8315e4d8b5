package dev.repeater.plugin.files;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a recording says about files, besides the answers that the matcher gives. */
final class Script {
  /** From each spelling of each path, and of each folder above it, to its recorded name. */
  private final Map<String, String> names = new HashMap<>();

  private final Map<String, List<Value>> looks = new HashMap<>();
  private final Map<String, List<Call>> writes = new HashMap<>();
  private final Set<String> folders = new HashSet<>();

  Script(Recording recording) {
    for (Call call : recording.calls()) {
      Payload payload = call.response();
      if (call.kind().equals(Disk.KIND) && payload != null) {
        index(call, payload.tree());
      }
    }
  }

  private void index(Call call, Value response) {
    Value replay = response.get("replay");
    String name = learn(replay.get("path").items());
    if (!replay.get("from").isNull()) {
      learn(replay.get("from").items());
    }
    boolean exists;
    if (call.operation().equals(Disk.LOOK)) {
      looks.computeIfAbsent(name, any -> new ArrayList<>()).add(response);
      exists = !response.get("kind").text().equals("none");
    } else {
      writes.computeIfAbsent(name, any -> new ArrayList<>()).add(call);
      exists = call.error() == null && !Value.FALSE.equals(response.get("result"));
    }
    for (String folder = parent(name); exists && folder != null; folder = parent(folder)) {
      folders.add(folder);
    }
  }

  private String learn(List<Value> spellings) {
    String name = spellings.get(0).text();
    for (Value each : spellings) {
      String spelling = each.text();
      String meant = name;
      while (spelling != null && meant != null) {
        names.putIfAbsent(spelling, meant);
        spelling = parent(spelling);
        meant = parent(meant);
      }
    }
    return name;
  }

  /** Returns what the recorded machine called this path, going by the nearest folder it knew. */
  String name(List<String> spellings) {
    String best = spellings.get(0);
    int shortest = Integer.MAX_VALUE;
    for (String spelling : spellings) {
      for (String known = spelling; known != null; known = parent(known)) {
        String meant = names.get(known);
        String rest = spelling.substring(known.length());
        if (meant != null && rest.length() < shortest) {
          best = meant + rest;
          shortest = rest.length();
        }
      }
    }
    return best;
  }

  /** Returns the states that a file was found in, in order. */
  List<Value> looks(String name) {
    return looks.getOrDefault(name, Collections.emptyList());
  }

  /** Returns whether the recording shows that it was a folder, without having looked at it. */
  boolean heldFiles(String name) {
    return folders.contains(name);
  }

  /** Returns the recorded writes of a file; the caller removes those that it has used. */
  List<Call> writes(String name) {
    return writes.computeIfAbsent(name, any -> new ArrayList<>());
  }

  private static @Nullable String parent(String spelling) {
    int slash = spelling.lastIndexOf('/');
    return slash <= 0 ? null : spelling.substring(0, slash);
  }
}
