package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Begins a write where a file is opened for one. A replay opens the scratch copy instead. */
final class OpenHook implements Hook {
  private final Agent agent;

  OpenHook(Agent agent) {
    this.agent = agent;
  }

  /** What {@link #after} needs. */
  private static final class Opened {
    final Disk disk;
    final Opening opening;
    final Writing writing;

    Opened(Disk disk, Opening opening, Writing writing) {
      this.disk = disk;
      this.opening = opening;
      this.writing = writing;
    }
  }

  @Override
  public boolean before(Invocation call) throws IOException {
    Opening opening = Opening.of(call);
    Disk disk = opening == null ? null : Disk.of(call.task(), agent);
    if (opening == null || disk == null || disk.places.isAside(opening.path)) {
      return false;
    }
    call.own();
    if (opening.mode == null) {
      read(call, opening.path, LookHook.locate(disk, call.task(), opening.path, Disk.Need.CONTENT));
      return false;
    }
    Caller caller = Caller.current();
    if (caller == Caller.UPKEEP) {
      return false;
    }
    if (!opening.mode.equals(Opening.REPLACE)) {
      disk.look(call.task(), opening.path, opening.reads ? Disk.Need.CONTENT : Disk.Need.STATE);
    }
    Writing writing = new Writing(disk, call.task(), caller, opening.path, opening.mode);
    Throwable failure = writing.failure(true);
    if (failure != null) {
      call.fails(failure);
    } else if (disk instanceof ReplayedDisk) {
      redirect(call, ((ReplayedDisk) disk).prepare(opening));
    }
    call.keep(new Opened(disk, opening, writing));
    return true;
  }

  @Override
  public void after(Invocation call) {
    Opened opened = (Opened) Objects.requireNonNull(call.kept());
    if (call.thrown() != null) {
      opened.writing.finish(call.thrown(), true);
      return;
    }
    Path path = opened.opening.path;
    Disk disk = opened.disk;
    disk.changed(path, Opening.REPLACE.equals(opened.opening.mode) || disk.progress(path).ours);
    Handles.Handle handle = new Handles.Handle(path, agent.replaying());
    Object result = call.result();
    Shared.HANDLES.put(agent, result == null ? call.target() : result, handle);
    disk.track(handle, opened.writing);
  }

  /** The JDK's exception would name the copy. */
  private static void read(Invocation call, Path path, Path found) {
    if (found.equals(path)) {
      return;
    }
    Object given = Objects.requireNonNull(call.argument(0));
    if (given instanceof Path && !Files.exists(found)) {
      call.fails(new NoSuchFileException(given.toString()));
    } else if (given instanceof String && !Files.isRegularFile(found)) {
      String why = Files.exists(found) ? "Is a directory" : "No such file or directory";
      call.fails(new FileNotFoundException(given + " (" + why + ")"));
    } else {
      redirect(call, found);
    }
  }

  private static void redirect(Invocation call, Path copy) {
    call.setArgument(0, call.argument(0) instanceof Path ? copy : copy.toString());
  }
}
