package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Notes the JDK's temporary files. One that is made in a data folder is often meant to stay there
 * under its random name, so it is a write, and a replay gives it the recorded name.
 */
final class TemporaryHook implements Hook {
  private static final String OPERATION = "file create unique";

  private final Agent agent;

  TemporaryHook(Agent agent) {
    this.agent = agent;
  }

  /** What {@link #after} needs. */
  private static final class Pending {
    final Disk disk;
    final SubCall call;
    final Path folder;

    Pending(Disk disk, SubCall call, Path folder) {
      this.disk = disk;
      this.call = call;
      this.folder = folder;
    }
  }

  @Override
  public boolean before(Invocation call) throws IOException {
    boolean nio = call.method().equals("create");
    if (!nio && call.argumentCount() < 3) {
      return false;
    }
    Object given = call.argument(nio ? 0 : 2);
    Task task = agent.task();
    if (given instanceof Path && !Change.isLocal(given)) {
      return false;
    }
    if (task != null) {
      call.own();
    }
    if (given == null
        || (task == null && !agent.replaying())
        || Shared.PLACES.isForTemporaries(Places.of(given))) {
      return true;
    }
    Caller caller = Caller.current();
    if (caller == Caller.UPKEEP || caller == Caller.CONTAINER) {
      return true;
    }
    Path folder = Places.of(given);
    Disk disk = task == null ? null : Disk.of(task, agent);
    if (task == null || disk == null) {
      if (agent.replaying() && !GuardHook.allows(agent, folder)) {
        call.fails(new IOException(GuardHook.refusal()));
      }
      return true;
    }
    SubCall write = disk.begin(task, caller, OPERATION, folder);
    write.request().end();
    if (disk instanceof ReplayedDisk) {
      replay(call, (ReplayedDisk) disk, write, given);
    }
    call.keep(new Pending(disk, write, folder));
    return true;
  }

  @Override
  public void after(Invocation call) {
    Pending pending = (Pending) call.kept();
    Path made = call.result() == null ? null : Places.of(call.result());
    if (pending != null) {
      String name = made == null ? null : String.valueOf(made.getFileName());
      Value response = Value.object().with("name", Value.of(name));
      Value replay = pending.disk.whereabouts(pending.folder, null);
      pending.disk.end(pending.call, response.with("replay", replay), call.thrown());
      if (made != null) {
        pending.disk.changed(made, true);
      }
    } else if (made != null) {
      Shared.TEMPORARIES.add(made);
    }
  }

  private static void replay(Invocation call, ReplayedDisk disk, SubCall write, Object folder)
      throws IOException {
    Call recorded = write.answer();
    Payload error = recorded == null ? null : recorded.error();
    Payload response = recorded == null ? null : recorded.response();
    if (error != null) {
      call.fails(Failures.restore(error.tree(), disk.session));
      return;
    }
    String name =
        response == null ? UUID.randomUUID() + ".tmp" : response.tree().get("name").text();
    Object made =
        folder instanceof Path ? ((Path) folder).resolve(name) : new File((File) folder, name);
    boolean directory = folder instanceof Path && Boolean.TRUE.equals(call.argument(3));
    disk.apply(directory ? Change.Verb.MKDIR : Change.Verb.CREATE, Places.of(made), null);
    disk.changed(Places.of(made), true);
    call.returns(made);
  }
}
