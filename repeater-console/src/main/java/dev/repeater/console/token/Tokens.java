package dev.repeater.console.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Token;
import dev.repeater.storage.metadata.TokenStore;
import dev.repeater.storage.seal.Digests;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Secrets are 192 random bits, so a fast hash protects them as well as a slow one would. */
@Component
public final class Tokens {
  /** A new token, with the secret that cannot be had again. */
  public record Issued(Token token, String secret) {}

  /** Published once a token is gone. */
  public record Revoked(String id) {}

  private static final Duration LEASE = Duration.ofDays(1);
  private static final Duration RENEWAL = Duration.ofHours(1);

  private final TokenStore store;
  private final Clock clock;
  private final ApplicationEventPublisher events;

  Tokens(Metadata metadata, Clock clock, ApplicationEventPublisher events) {
    this.store = metadata.tokens();
    this.clock = clock;
    this.events = events;
  }

  public Issued issueAdmin(String name) {
    return issue(name, Token.Kind.ADMIN, null, null, null);
  }

  public Issued issueAgent(String name, String app, Mode mode) {
    return issue(name, Token.Kind.AGENT, app, mode, null);
  }

  public Issued issueHost(String name) {
    return issue(name, Token.Kind.HOST, null, null, null);
  }

  /**
   * Returns a recording agent's token that nobody has to revoke, since it ends once it is unused.
   */
  public Issued issueLeased(String name, String app) {
    return issue(name, Token.Kind.AGENT, app, Mode.RECORD, clock.instant().plus(LEASE));
  }

  /** Notes that a link uses a token, and returns whether the token is still good. */
  public boolean keepAlive(Token token, Instant now) {
    Optional<Token> stored = store.find(token.id());
    if (stored
        .map(Token::expiresAt)
        .filter(end -> end.plus(RENEWAL).isBefore(now.plus(LEASE)))
        .isPresent()) {
      store.renew(token.id(), now.plus(LEASE));
    }
    return stored.isPresent();
  }

  /** Revokes a leased token, which may have ended already. */
  public void release(String id) {
    if (store.delete(id)) {
      events.publishEvent(new Revoked(id));
    }
  }

  public Optional<Token> authenticate(String secret) {
    return store.findByHash(hash(secret));
  }

  /** Whether a token that was good once has not been revoked since. */
  public boolean stillValid(Token token) {
    return store.find(token.id()).isPresent();
  }

  public List<Token> list() {
    return store.list();
  }

  public void revoke(String id) {
    delete(id);
    events.publishEvent(new Revoked(id));
  }

  private synchronized void delete(String id) {
    if (list().stream().filter(Token::admin).map(Token::id).toList().equals(List.of(id))) {
      throw new ResponseStatusException(
          HttpStatus.CONFLICT, "This is the last admin token; create another before revoking it.");
    }
    if (!store.delete(id)) {
      throw new ResponseStatusException(
          HttpStatus.NOT_FOUND, "There is no token with that id; GET /api/tokens lists them.");
    }
  }

  private Issued issue(
      String name,
      Token.Kind kind,
      @Nullable String app,
      @Nullable Mode mode,
      @Nullable Instant expiresAt) {
    String secret = "rpt_" + Secrets.hex(24);
    Token token = new Token(Secrets.hex(6), name, kind, app, mode, clock.instant(), expiresAt);
    store.add(token, hash(secret));
    return new Issued(token, secret);
  }

  private static String hash(String secret) {
    return Digests.sha256(secret.strip().getBytes(UTF_8));
  }
}
