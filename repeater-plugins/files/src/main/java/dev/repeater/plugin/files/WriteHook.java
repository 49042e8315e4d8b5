package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Copies what is written to an open file. In a replay, a write to a real one is skipped. */
final class WriteHook implements Hook {
  private final Agent agent;

  WriteHook(Agent agent) {
    this.agent = agent;
  }

  /** What {@link #after} needs. */
  private static final class Pending {
    final Writing writing;
    final Put put;
    final Path file;

    Pending(Writing writing, Put put, Path file) {
      this.writing = writing;
      this.put = put;
      this.file = file;
    }
  }

  @Override
  public boolean before(Invocation call) throws IOException {
    if (call.method().equals("close") || call.method().equals("implCloseChannel")) {
      close(call);
      return false;
    }
    Object sink = Put.sink(call);
    Handles.Handle handle = sink == null ? Handles.Handle.ASIDE : Shared.HANDLES.of(agent, sink);
    Path path = handle.path;
    Disk disk = path == null ? null : Disk.of(call.task(), agent);
    if (sink == null || path == null || disk == null) {
      return false;
    }
    call.own();
    Writing writing = disk.writing(handle);
    if (writing != null && writing.isStartUp() && !agent.guard().initialising()) {
      // An initialiser opened it. What follows is the request's, as it is in a warm process.
      writing.finish(null);
    }
    boolean kept = writing == null || writing.isFinished();
    Put put = Put.of(call, sink, writing != null && writing.positioned());
    if (put == null) {
      return false;
    }
    if (writing == null || kept) {
      writing = new Writing(disk, call.task(), Caller.current(), path, null);
      disk.changed(path, false);
      disk.track(handle, writing);
    }
    if (!(disk instanceof ReplayedDisk)) {
      call.keep(new Pending(writing, put, path));
      return true;
    }
    ReplayedDisk replayed = (ReplayedDisk) disk;
    Throwable failure = writing.failure(false);
    if (failure != null) {
      call.fails(failure);
    } else if (!handle.scratch || (writing.kept() && put.maps())) {
      Path spare = put.maps() ? replayed.spare() : path;
      put.copy(writing, null, spare);
      put.skip(call, spare);
    } else {
      call.keep(new Pending(writing, put, replayed.located(path)));
    }
    return true;
  }

  @Override
  public void after(Invocation call) throws IOException {
    Pending pending = (Pending) Objects.requireNonNull(call.kept());
    if (call.thrown() instanceof IOException) {
      pending.writing.finish(call.thrown());
    } else if (call.thrown() == null) {
      pending.put.copy(pending.writing, call.result(), pending.file);
    }
  }

  private void close(Invocation call) {
    Handles.Handle handle = Shared.HANDLES.find(agent, call.target());
    Disk disk = handle == null || handle.path == null ? null : Disk.of(call.task(), agent);
    Writing writing = handle == null || disk == null ? null : disk.writing(handle);
    if (writing != null && !writing.maps(null)) {
      writing.finish(null);
    }
  }
}
