package dev.repeater.console.gateway;

import dev.repeater.console.token.Tokens;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.Token;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;

/** This console's open links, mirrored as presence for every process to see. */
@Component
final class Links {

  private static final int REPORTS_PER_COMMIT = 100;
  private static final String REVOKED = "the token has been revoked; give the agent a new one";

  /** The mode is part of it, so that a token for one mode cannot displace the other's agent. */
  private record Address(String app, String instance, Mode mode) {
    static Address of(Hello hello) {
      return new Address(hello.app(), hello.instance(), hello.mode());
    }
  }

  private record Report(Link link, Hello hello, @Nullable Heartbeat status) {}

  private final Map<Link, Report> reports = new ConcurrentHashMap<>();
  private final Set<Link> open = ConcurrentHashMap.newKeySet();
  private final Map<Address, Link> admitted = new ConcurrentHashMap<>();
  private final Statuses statuses = new Statuses();
  private final Metadata metadata;
  private final Tokens tokens;
  private final Clock clock;

  Links(Metadata metadata, Tokens tokens, Clock clock) {
    this.metadata = metadata;
    this.tokens = tokens;
    this.clock = clock;
  }

  void opened(Link link) {
    open.add(link);
  }

  /** An agent that dials again replaces its earlier link, which may not know that it is dead. */
  void admit(Link link, Hello hello) {
    if (metadata.apps().find(hello.app()).isEmpty()) {
      metadata.apps().add(new App(hello.app(), clock.instant()));
    }
    link.admit(hello);
    Link earlier = admitted.put(Address.of(hello), link);
    store(List.of(new Report(link, hello, null)));
    if (earlier != null) {
      earlier.wire().close(CloseStatus.NORMAL);
    }
  }

  void report(Link link, Hello hello, Heartbeat status) {
    reports.put(link, new Report(link, hello, status));
  }

  /**
   * Stores each link's latest heartbeat, many to a commit, so that a large fleet costs few writes.
   */
  void storeReports(Consumer<Link> stored) {
    List<Report> taken = List.copyOf(reports.values());
    for (int from = 0; from < taken.size(); from += REPORTS_PER_COMMIT) {
      List<Report> some = taken.subList(from, Math.min(taken.size(), from + REPORTS_PER_COMMIT));
      some.forEach(report -> reports.remove(report.link(), report));
      store(some);
      some.forEach(report -> stored.accept(report.link()));
    }
  }

  private void store(List<Report> some) {
    List<Presence> current =
        some.stream()
            .filter(report -> report.link().equals(admitted.get(Address.of(report.hello()))))
            .map(report -> report.link().presence(report.hello(), report.status(), statuses))
            .toList();
    if (!current.isEmpty()) {
      metadata.agents().putAll(current);
    }
    // Another thread may have closed a link, and removed its presence, just before that write.
    some.stream().map(Report::link).filter(link -> !open.contains(link)).forEach(this::closed);
  }

  void closed(Link link) {
    open.remove(link);
    Hello hello = link.hello();
    if (hello != null) {
      admitted.remove(Address.of(hello), link);
      metadata.agents().leave(hello.app(), hello.instance(), link.id());
    }
  }

  Optional<Link> find(String app, String instance, Mode mode) {
    return Optional.ofNullable(admitted.get(new Address(app, instance, mode)));
  }

  void forEachAdmitted(BiConsumer<String, Link> withApp) {
    admitted.forEach((address, link) -> withApp.accept(address.app(), link));
  }

  @EventListener
  void revoked(Tokens.Revoked token) {
    open.stream()
        .filter(link -> link.token().id().equals(token.id()))
        .forEach(link -> link.refuse(REVOKED));
  }

  /** Closes the links that have gone silent, and those whose revocation was not seen here. */
  void sweep(Instant now) {
    Map<Token, Boolean> good = new HashMap<>();
    for (Link link : open) {
      if (link.silentAt(now)) {
        link.wire().close(CloseStatus.SESSION_NOT_RELIABLE);
      } else if (!good.computeIfAbsent(link.token(), token -> tokens.keepAlive(token, now))) {
        link.refuse(REVOKED);
      }
    }
    metadata.agents().deleteSeenBefore(now.minus(Presence.EXPIRY));
    metadata.tokens().deleteExpired(now);
  }

  void closeAll() {
    open.forEach(link -> link.wire().close(CloseStatus.GOING_AWAY));
  }
}
