package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** Records a deletion, a move and their like. A replay does them to the scratch copies. */
final class ChangeHook implements Hook {
  private static final int MOST_MOVED_FILES = 1000;

  private final Agent agent;

  ChangeHook(Agent agent) {
    this.agent = agent;
  }

  /** What {@link #after} needs. */
  private static final class Pending {
    final Disk disk;
    final Change change;
    final SubCall call;
    final Path subject;

    Pending(Disk disk, Change change, SubCall call, Path subject) {
      this.disk = disk;
      this.change = change;
      this.call = call;
      this.subject = subject;
    }
  }

  @Override
  public boolean before(Invocation call) throws IOException {
    Change change = Change.of(call, agent);
    Disk disk = change == null ? null : Disk.of(call.task(), agent);
    if (change == null || disk == null) {
      return false;
    }
    call.own();
    Task task = call.task();
    if (change.isAside(disk.places)) {
      if (change.verb == Change.Verb.COPY && change.source != null) {
        call.setArgument(0, LookHook.locate(disk, task, change.source, Disk.Need.CONTENT));
      }
      return false;
    }
    Caller caller = Caller.current();
    if (caller == Caller.UPKEEP
        || (change.verb == Change.Verb.MKDIR && exists(call, disk, change))) {
      return false;
    }
    Pending pending = begin(disk, task, caller, change);
    if (disk instanceof ReplayedDisk) {
      replay(call, (ReplayedDisk) disk, pending);
    }
    call.keep(pending);
    return true;
  }

  @Override
  public void after(Invocation call) {
    Pending pending = (Pending) Objects.requireNonNull(call.kept());
    boolean done = call.thrown() == null && !Boolean.FALSE.equals(call.result());
    Value response = Value.object().with("result", Value.of(done));
    Value replay = pending.disk.whereabouts(pending.subject, pending.change.source);
    pending.disk.end(pending.call, response.with("replay", replay), call.thrown());
    if (done) {
      changed(pending.disk, pending.change);
    }
  }

  /** Making sure of a folder that is there writes nothing, with or without a check before it. */
  private static boolean exists(Invocation call, Disk disk, Change change) throws IOException {
    if (!Files.isDirectory(disk.look(call.task(), change.path, Disk.Need.STATE))) {
      return false;
    }
    disk.aboutToChange(call.task(), change.path);
    if (disk instanceof ReplayedDisk) {
      if (call.method().equals("createDirectory")) {
        call.fails(new FileAlreadyExistsException(String.valueOf(call.argument(0))));
      } else {
        call.returns(call.target() instanceof File ? false : call.argument(0));
      }
    }
    return true;
  }

  private static Pending begin(Disk disk, Task task, Caller caller, Change change)
      throws IOException {
    Path source = change.source;
    disk.finishMappings(change.path);
    if (source != null) {
      disk.finishMappings(source);
    }
    if (source != null && change.verb != Change.Verb.LINK && bringsContent(disk, change, source)) {
      Path found = LookHook.locate(disk, task, source, Disk.Need.CONTENT);
      SubCall call = disk.begin(task, caller, Disk.WRITE, change.path);
      call.request().field("mode").text(Opening.REPLACE).field("content");
      if (disk.places.isSecret(source) && !disk.places.isAside(source)) {
        call.request().text("that of " + disk.name(source));
      } else {
        describe(disk, found, change.path, call.request(), new int[] {MOST_MOVED_FILES});
      }
      call.request().end();
      if (disk instanceof ReplayedDisk) {
        ((ReplayedDisk) disk)
            .nextWrite(change.path, caller == Caller.INITIALISER || task.initialising());
      }
      return new Pending(disk, change, call, change.path);
    }
    SubCall call;
    Path subject = change.path;
    if (source != null && disk.places.isAside(change.path)) {
      // The data file goes or gains a name, and the call may read it under its temporary one.
      LookHook.locate(disk, task, source, Disk.Need.CONTENT);
      subject = source;
      Change.Verb verb = change.verb == Change.Verb.MOVE ? Change.Verb.DELETE : change.verb;
      call = disk.begin(task, caller, verb.operation(), source);
    } else {
      if (source != null) {
        // With its state known, a replay need not copy what may be a large file.
        LookHook.locate(disk, task, source, Disk.Need.STATE);
        disk.aboutToChange(task, source);
      }
      call = disk.begin(task, caller, change.verb.operation(), change.path);
      if (source != null) {
        call.request().field("from");
        call.request().text(disk.places.isAside(source) ? "a temporary file" : disk.name(source));
      }
    }
    change.details.forEach((name, value) -> call.request().field(name).value(value));
    call.request().end();
    return new Pending(disk, change, call, subject);
  }

  private static boolean bringsContent(Disk disk, Change change, Path source) {
    return change.verb == Change.Verb.COPY || disk.places.isAside(source);
  }

  /** A folder is described by what it holds, in the order of the names. */
  private static void describe(
      Disk disk, Path file, Path destination, ValueWriter out, int[] filesLeft) {
    String[] names = filesLeft[0]-- > 0 ? file.toFile().list() : null;
    if (names != null) {
      Arrays.sort(names);
      out.beginObject();
      for (int i = 0; i < names.length && filesLeft[0] > 0; i++) {
        Path child = Places.of(new File(file.toFile(), names[i]));
        describe(
            disk,
            child,
            destination.resolve(file.relativize(child)),
            out.field(names[i]),
            filesLeft);
      }
      out.end();
      return;
    }
    Content content = new Content(disk);
    try {
      if (Files.isRegularFile(file)) {
        content.add(file, 0, Long.MAX_VALUE);
      }
      content.writeTo(out, disk.places.isSecret(destination));
    } catch (IOException unreadable) {
      out.nothing();
    }
  }

  /** A write that the recording lacks is reported, and goes to the copies like any other. */
  private static void replay(Invocation call, ReplayedDisk disk, Pending pending)
      throws IOException {
    Change change = pending.change;
    Call recorded = pending.call.answer();
    Payload error = recorded == null ? null : recorded.error();
    Payload response = recorded == null ? null : recorded.response();
    boolean refused = response != null && Value.FALSE.equals(response.tree().get("result"));
    if (error != null && !(refused && call.target() instanceof File && !throwsToo(call))) {
      call.fails(Failures.restore(error.tree(), disk.session));
    } else if (refused && Change.answersYesOrNo(call)) {
      call.returns(false);
    } else if (refused) {
      call.fails(new FileSystemException(change.path.toString(), null, "it failed when recorded"));
    } else {
      disk.apply(change.verb, change.path, change.source);
      changed(disk, change);
      Change.succeed(call);
    }
  }

  /** The recorded build may have made the same change through java.nio, which throws. */
  private static boolean throwsToo(Invocation call) {
    return call.method().equals("createNewFile") || call.method().equals("setLastModified");
  }

  private static void changed(Disk disk, Change change) {
    Path source = change.source;
    boolean ours;
    if (source == null) {
      ours =
          change.verb == Change.Verb.CREATE
              || (change.verb == Change.Verb.SET && disk.progress(change.path).ours);
    } else {
      ours =
          change.verb != Change.Verb.LINK
              && (bringsContent(disk, change, source) || disk.progress(source).ours);
      disk.places.written(change.path);
    }
    disk.changed(change.path, ours);
    if (source != null && change.verb == Change.Verb.MOVE) {
      disk.changed(source, false);
    }
  }
}
