package dev.repeater.console.gateway;

import dev.repeater.console.text.Lines;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Refusal;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Activity;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.Token;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;

/** What the console knows about one connection. */
final class Link {
  private static final Logger log = LoggerFactory.getLogger(Link.class);

  private final String id = UUID.randomUUID().toString();
  private final AtomicLong rejected = new AtomicLong();
  private final Wire wire;
  private final Token token;
  private volatile @Nullable Hello hello;
  private volatile Instant lastHeard;
  private volatile long revision = -1;
  private CompletableFuture<?> posted = CompletableFuture.completedFuture(null);

  Link(Wire wire, Token token, Instant now) {
    this.wire = wire;
    this.token = token;
    lastHeard = now;
  }

  String id() {
    return id;
  }

  Wire wire() {
    return wire;
  }

  Token token() {
    return token;
  }

  /** Absent until the agent has been admitted. */
  @Nullable Hello hello() {
    return hello;
  }

  void admit(Hello hello) {
    this.hello = hello;
  }

  void heard(Instant now) {
    lastHeard = now;
  }

  boolean silentAt(Instant now) {
    return lastHeard.plus(Presence.EXPIRY).isBefore(now);
  }

  /** Counts something that the agent sent and that can never be stored, and logs the first. */
  void reject(String app, String reason) {
    if (rejected.getAndIncrement() == 0) {
      log.warn(
          "Rejected a recording from an agent of {}: {}. Its status counts any more.",
          app,
          Lines.plain(reason));
    }
  }

  void refuse(String reason) {
    wire.send(new Refusal(Lines.plain(reason)));
    wire.close(CloseStatus.POLICY_VIOLATION);
  }

  /** Sends the settings that an admitted agent waits for. Nothing may be pushed before them. */
  void welcome(Settings settings) {
    wire.send(settings);
    revision = settings.revision();
  }

  /** That of the settings which the agent was last sent; negative until it has been welcomed. */
  long revision() {
    return revision;
  }

  void push(Settings settings, Executor senders) {
    revision = settings.revision();
    post(settings, senders);
  }

  /**
   * Sends in order and on another thread, since an agent that has stopped reading blocks a send.
   */
  synchronized void post(Message message, Executor senders) {
    posted = posted.thenRunAsync(() -> wire.send(message), senders);
  }

  /** Takes no status before the first heartbeat. */
  Presence presence(Hello who, @Nullable Heartbeat status, Statuses statuses) {
    return new Presence(
        who.app(),
        who.instance(),
        id,
        who.environment(),
        who.build(),
        who.mode(),
        who.host(),
        who.pid(),
        who.javaVersion(),
        who.agentVersion(),
        status != null && status.ready(),
        status == null ? Activity.NONE : statuses.activity(status, rejected.get()),
        lastHeard);
  }
}
