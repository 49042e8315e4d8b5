package dev.repeater.console.host;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.token.Secrets;
import dev.repeater.storage.metadata.Host;
import dev.repeater.storage.metadata.HostStore;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Mount;
import dev.repeater.storage.metadata.MountStore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The hosts, as routes and pages see them. */
@Component
public final class Hosts {
  /** A host gives up on a JVM after five minutes. */
  private static final Duration TO_FINISH = Duration.ofMinutes(6);

  private static final Duration KEPT = Duration.ofDays(1);

  private record JvmId(String host, long pid, Instant startedAt) {}

  private final HostStore hosts;
  private final MountStore mounts;
  private final Clock clock;

  Hosts(Metadata metadata, Clock clock) {
    this.hosts = metadata.hosts();
    this.mounts = metadata.mounts();
    this.clock = clock;
  }

  public List<HostView> list() {
    Map<JvmId, HostView.Request> latest = new HashMap<>();
    mounts
        .list()
        .forEach(
            mount ->
                latest.put(
                    new JvmId(mount.host(), mount.pid(), mount.jvmStartedAt()),
                    HostView.Request.of(mount)));
    return hosts.seenSince(clock.instant().minus(Host.EXPIRY)).stream()
        .map(
            host ->
                new HostView(
                    host.name(),
                    host.lastSeen(),
                    host.inventory().jvms().stream()
                        .map(
                            jvm ->
                                new HostView.Jvm(
                                    jvm.pid(),
                                    jvm.startedAt(),
                                    jvm.main(),
                                    jvm.app(),
                                    jvm.attached(),
                                    latest.get(new JvmId(host.name(), jvm.pid(), jvm.startedAt()))))
                        .toList()))
        .toList();
  }

  /**
   * Asks a host to act on a process. The host checks its allow-list again, whatever is found here.
   *
   * @param startedAt that of the process which the caller saw, if it has seen one
   */
  public HostView.Request ask(
      String name, Mount.Action action, long pid, @Nullable Instant startedAt) {
    Host host =
        find(name)
            .orElseThrow(
                () -> Refuse.missing("No host named '%.100s' is connected.".formatted(name)));
    Host.Jvm jvm =
        host.inventory().jvms().stream()
            .filter(each -> each.pid() == pid)
            .findFirst()
            .orElseThrow(() -> Refuse.missing("The host %s lists no JVM %d.".formatted(name, pid)));
    if (startedAt != null && !startedAt.equals(jvm.startedAt())) {
      throw Refuse.conflict("That JVM has ended, and another has the id %d now.".formatted(pid));
    }
    String app = jvm.app();
    if (app == null) {
      throw Refuse.conflict(
          "The host %s does not allow JVM %d (%s). Only an --allow on that machine can."
              .formatted(name, pid, jvm.main()));
    }
    Mount mount =
        new Mount(
            Secrets.hex(8),
            name,
            pid,
            jvm.startedAt(),
            app,
            action,
            Mount.State.WAITING,
            null,
            null,
            clock.instant());
    mounts.add(mount);
    return HostView.Request.of(mount);
  }

  public HostView.Request request(String host, String id) {
    return mounts
        .find(host, id)
        .map(HostView.Request::of)
        .orElseThrow(() -> Refuse.missing("The host has no such request; one is kept for a day."));
  }

  @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
  void sweep() {
    sweep(clock.instant());
  }

  void sweep(Instant now) {
    hosts.deleteSeenBefore(now.minus(Host.EXPIRY));
    mounts.failAbandoned(
        now.minus(TO_FINISH), "The host did not answer; it has stopped, or lost the server.");
    mounts.deleteRequestedBefore(now.minus(KEPT));
  }

  private Optional<Host> find(String name) {
    return hosts.find(name, clock.instant().minus(Host.EXPIRY));
  }
}
