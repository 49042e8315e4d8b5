package dev.repeater.console.token;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Token;
import dev.repeater.storage.metadata.TokenStore;
import dev.repeater.storage.seal.Digests;
import java.time.Clock;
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

  private final TokenStore store;
  private final Clock clock;
  private final ApplicationEventPublisher events;

  Tokens(Metadata metadata, Clock clock, ApplicationEventPublisher events) {
    this.store = metadata.tokens();
    this.clock = clock;
    this.events = events;
  }

  public Issued issueAdmin(String name) {
    return issue(name, null, null);
  }

  public Issued issueAgent(String name, String app, Mode mode) {
    return issue(name, app, mode);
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

  private Issued issue(String name, @Nullable String app, @Nullable Mode mode) {
    String secret = "rpt_" + Secrets.hex(24);
    Token token = new Token(Secrets.hex(6), name, app, mode, clock.instant());
    store.add(token, hash(secret));
    return new Issued(token, secret);
  }

  private static String hash(String secret) {
    return Digests.sha256(secret.strip().getBytes(UTF_8));
  }
}
