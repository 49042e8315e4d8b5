package dev.repeater.console.host;

import dev.repeater.storage.metadata.Mount;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A host that is polling, with its JVMs. */
public record HostView(String name, Instant lastSeen, List<Jvm> jvms) {
  /**
   * A process of the host.
   *
   * @param app what the host would record it as; absent if its allow-list does not name it
   * @param attached whether the agent is in it; absent if the host cannot tell
   * @param request the latest for this process
   */
  public record Jvm(
      long pid,
      Instant startedAt,
      String main,
      @Nullable String app,
      @Nullable Boolean attached,
      @Nullable Request request) {}

  /** A request to attach or detach, as far as it has come. */
  public record Request(
      String id,
      String host,
      long pid,
      String app,
      Mount.Action action,
      Mount.State state,
      @Nullable String error,
      Instant requestedAt) {
    static Request of(Mount mount) {
      return new Request(
          mount.id(),
          mount.host(),
          mount.pid(),
          mount.app(),
          mount.action(),
          mount.state(),
          mount.error(),
          mount.requestedAt());
    }

    public boolean over() {
      return state.over();
    }
  }
}
