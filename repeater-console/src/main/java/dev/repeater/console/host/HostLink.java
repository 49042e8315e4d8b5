package dev.repeater.console.host;

import dev.repeater.console.api.Items;
import dev.repeater.console.api.Refuse;
import dev.repeater.console.login.Caller;
import dev.repeater.console.text.Lines;
import dev.repeater.console.token.Tokens;
import dev.repeater.storage.metadata.Host;
import dev.repeater.storage.metadata.HostStore;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Mount;
import dev.repeater.storage.metadata.MountStore;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** The one route that a host's token opens: it takes a poll, and answers with the host's orders. */
@RestController
final class HostLink {
  /** The token is for an attach, and is good for recording that app only. */
  record Order(
      String id,
      Mount.Action action,
      long pid,
      Instant startedAt,
      String app,
      @Nullable String token) {}

  private final HostStore hosts;
  private final MountStore mounts;
  private final Tokens tokens;
  private final Clock clock;

  HostLink(Metadata metadata, Tokens tokens, Clock clock) {
    this.hosts = metadata.hosts();
    this.mounts = metadata.mounts();
    this.tokens = tokens;
    this.clock = clock;
  }

  @PostMapping("/api/host-link")
  Items<Order> poll(@RequestBody Poll poll, Caller caller) {
    Host host = poll.host(caller.getPrincipal(), clock.instant());
    if (!hosts.claim(host)) {
      throw Refuse.conflict(
          "Another host is named %s. Choose another --name, or wait %d s if that one has just been killed."
              .formatted(host.name(), Host.EXPIRY.toSeconds()));
    }
    if (poll.results() != null) {
      poll.results().forEach(result -> settle(host, result));
    }
    if (Boolean.TRUE.equals(poll.leaving())) {
      hosts.leave(host.name(), host.owner());
      return new Items<>(List.of());
    }
    return new Items<>(
        mounts.inState(host.name(), Mount.State.WAITING).stream()
            .flatMap(mount -> take(host, mount).stream())
            .toList());
  }

  /** The token is made only now, so that its secret is never stored. */
  private Optional<Order> take(Host host, Mount mount) {
    Tokens.Issued issued =
        mount.action() == Mount.Action.ATTACH
            ? tokens.issueLeased("JVM %d on %s".formatted(mount.pid(), host.name()), mount.app())
            : null;
    if (mounts.take(mount.id(), issued == null ? null : issued.token().id())) {
      return Optional.of(
          new Order(
              mount.id(),
              mount.action(),
              mount.pid(),
              mount.jvmStartedAt(),
              mount.app(),
              issued == null ? null : issued.secret()));
    }
    if (issued != null) {
      tokens.release(issued.token().id());
    }
    return Optional.empty();
  }

  private void settle(Host host, Poll.@Nullable Result result) {
    if (result == null || result.id() == null) {
      throw Refuse.invalid("A result needs the 'id' of its order.");
    }
    Mount mount = mounts.find(host.name(), result.id()).orElse(null);
    if (mount == null || mount.state() != Mount.State.TAKEN) {
      return;
    }
    String error = result.error();
    if (error != null) {
      release(mount);
      mounts.end(mount.id(), Mount.State.FAILED, Lines.untrusted(error));
      return;
    }
    // Whether it has left the JVM or been put into it anew, no earlier agent is there any more.
    mounts.inState(host.name(), Mount.State.DONE).stream()
        .filter(
            earlier ->
                earlier.pid() == mount.pid() && earlier.jvmStartedAt().equals(mount.jvmStartedAt()))
        .forEach(this::release);
    mounts.end(mount.id(), Mount.State.DONE, null);
  }

  private void release(Mount mount) {
    if (mount.tokenId() != null) {
      tokens.release(mount.tokenId());
    }
  }
}
