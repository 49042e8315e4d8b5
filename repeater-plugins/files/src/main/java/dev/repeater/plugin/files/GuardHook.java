package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.Effect;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** In a replay, puts to the guard every write to a real file that no session has taken. */
final class GuardHook implements Hook {
  /** A folder's name may be an id or an address. */
  private static final Pattern VARYING = Pattern.compile("[^/\\\\]*[0-9@][^/\\\\]*");

  private final Agent agent;

  GuardHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    Object target = call.target();
    String method = call.method();
    if (target instanceof SecureDirectoryStream) {
      changeWithin(call);
    } else if (method.equals("open") || method.startsWith("new")) {
      open(call);
    } else if (target instanceof Closeable) {
      write(call);
    } else {
      change(call);
    }
    return false;
  }

  private void open(Invocation call) {
    Opening opening = Opening.of(call);
    if (opening != null
        && opening.mode != null
        && !Shared.PLACES.isAside(opening.path)
        && refuses(opening.path)) {
      call.fails(new FileNotFoundException(refusal()));
    }
  }

  private void write(Invocation call) {
    Object sink = Put.sink(call);
    Handles.Handle handle = sink == null ? Handles.Handle.ASIDE : Shared.HANDLES.of(agent, sink);
    if (handle.path == null || handle.scratch) {
      return;
    }
    if (!allows(agent, handle.path.getParent())) {
      boolean unchecked = call.method().equals("implWrite");
      call.fails(unchecked ? new IllegalStateException(refusal()) : new IOException(refusal()));
    } else if (call.method().equals("map")) {
      // No hook sees a write to a buffer, and a replayed call may make one later.
      call.setArgument(0, FileChannel.MapMode.PRIVATE);
    }
  }

  private void change(Invocation call) {
    Change change = Change.of(call, agent);
    if (change == null
        || change.isAside(Shared.PLACES)
        || (change.verb == Change.Verb.MKDIR && Files.exists(change.path))) {
      return;
    }
    boolean toTemporary = change.source != null && Shared.PLACES.isAside(change.path);
    if (!refuses(toTemporary ? Objects.requireNonNull(change.source) : change.path)) {
      return;
    }
    if (call.target() instanceof File && !call.method().equals("createNewFile")) {
      call.returns(Change.answersYesOrNo(call) ? false : null);
    } else {
      call.fails(new AccessDeniedException(change.path.toString(), null, refusal()));
    }
  }

  /** Such a stream's paths are relative to its folder. */
  private void changeWithin(Invocation call) {
    Object stream = Objects.requireNonNull(Shared.FIELDS.read(agent, call.target(), "ds"));
    Path folder = Places.of(Shared.FIELDS.read(agent, stream, "dir"));
    Opening opening = call.method().equals("newByteChannel") ? Opening.of(call) : null;
    Path path = Places.of(folder.resolve(String.valueOf(call.argument(0))));
    if ((opening == null || opening.mode != null)
        && !Shared.PLACES.isAside(path)
        && refuses(path)) {
      call.fails(new AccessDeniedException(path.toString(), null, refusal()));
    }
  }

  private boolean refuses(Path path) {
    return Caller.current() != Caller.UPKEEP
        && !isMakingTemporary()
        && !allows(agent, path.getParent());
  }

  /** The JDK makes a temporary file by the ordinary means, before anyone can know its name. */
  private static boolean isMakingTemporary() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getClassName().equals("java.nio.file.TempFileHelper")) {
        return true;
      }
    }
    return false;
  }

  static boolean allows(Agent agent, @Nullable Path folder) {
    String shown = VARYING.matcher(String.valueOf(folder)).replaceAll("*");
    return agent.guard().allows(Disk.KIND, shown, Effect.WRITE);
  }

  static String refusal() {
    return "Repeater: a replaying JVM may not change this file";
  }
}
