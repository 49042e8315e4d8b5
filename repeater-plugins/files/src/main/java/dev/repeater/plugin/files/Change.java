package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.value.Value;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttributeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call that changes a file without opening it, in any of the JDK's spellings. */
final class Change {
  enum Verb {
    CREATE,
    MKDIR,
    DELETE,
    MOVE,
    COPY,
    LINK,
    SET;

    String operation() {
      return "file " + name().toLowerCase(Locale.ROOT);
    }
  }

  final Verb verb;
  final Path path;

  /** What is moved, copied or linked to. */
  final @Nullable Path source;

  /** The arguments that are no paths. */
  final Map<String, Value> details = new LinkedHashMap<>();

  private Change(Verb verb, @Nullable Object path, @Nullable Object source) {
    this.verb = verb;
    this.path = Places.of(path);
    this.source = source == null ? null : Places.of(source);
  }

  /** Returns null for another file system's paths, and for what the JDK is about to refuse. */
  static @Nullable Change of(Invocation call, Agent agent) {
    Object target = call.target();
    if (target instanceof File) {
      return ofFile(call, target);
    } else if (target instanceof FileAttributeView) {
      return set(call, Shared.FIELDS.read(agent, target, "file"));
    }
    Object first = call.argument(0);
    Object second = call.argumentCount() > 1 ? call.argument(1) : null;
    if (!isLocal(first)) {
      return null;
    } else if (call.method().startsWith("delete")) {
      return new Change(Verb.DELETE, first, null);
    } else if (call.method().startsWith("createDirector")) {
      return new Change(Verb.MKDIR, first, null);
    } else if (!isLocal(second)) {
      return null;
    }
    switch (call.method()) {
      case "move":
        return new Change(Verb.MOVE, second, first);
      case "copy":
        return new Change(Verb.COPY, second, first);
      case "createSymbolicLink":
        return new Change(Verb.LINK, first, Places.of(first).resolveSibling((Path) second));
      default:
        return new Change(Verb.LINK, first, second);
    }
  }

  static boolean isLocal(@Nullable Object path) {
    return path instanceof Path && ((Path) path).getFileSystem().equals(FileSystems.getDefault());
  }

  private static @Nullable Change ofFile(Invocation call, Object file) {
    switch (call.method()) {
      case "createNewFile":
        return new Change(Verb.CREATE, file, null);
      case "mkdir":
      case "mkdirs":
        return new Change(Verb.MKDIR, file, null);
      case "delete":
        return new Change(Verb.DELETE, file, null);
      case "renameTo":
        return call.argument(0) == null ? null : new Change(Verb.MOVE, call.argument(0), file);
      default:
        return set(call, file);
    }
  }

  private static Change set(Invocation call, @Nullable Object file) {
    Change change = new Change(Verb.SET, file, null);
    List<Value> values = new ArrayList<>();
    // The numbers of owners differ from machine to machine.
    for (int i = 0; i < call.argumentCount() && !call.method().equals("setOwners"); i++) {
      values.add(describe(call.argument(i), call.method()));
    }
    change.details.put(call.method(), values.size() == 1 ? values.get(0) : Value.list(values));
    return change;
  }

  private static Value describe(@Nullable Object argument, String method) {
    if (argument instanceof ByteBuffer) {
      byte[] bytes = new byte[((ByteBuffer) argument).remaining()];
      ((ByteBuffer) argument).duplicate().get(bytes);
      return Value.of(bytes);
    } else if (argument instanceof Integer && method.equals("setMode")) {
      return Value.of(Integer.toOctalString((Integer) argument));
    }
    return argument == null ? Value.NULL : Value.of(argument.toString());
  }

  /** Returns whether all that it alters is always real. */
  boolean isAside(Places places) {
    return places.isAside(path) && (source == null || verb == Verb.COPY || places.isAside(source));
  }

  /** Has the call end as it does when it has done its job. */
  static void succeed(Invocation call) {
    Object first = call.argumentCount() > 0 ? call.argument(0) : null;
    if (call.method().equals("createDirectories")) {
      call.returns(first);
    } else if (call.method().equals("write")) {
      ByteBuffer value = (ByteBuffer) Objects.requireNonNull(call.argument(1));
      call.returns(value.remaining());
      value.position(value.limit());
    } else {
      call.returns(answersYesOrNo(call) ? true : null);
    }
  }

  static boolean answersYesOrNo(Invocation call) {
    return call.target() instanceof File
        ? !call.method().equals("deleteOnExit")
        : call.method().equals("deleteIfExists");
  }
}
