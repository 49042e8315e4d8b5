package dev.repeater.console.login;

import dev.repeater.console.token.Secrets;
import dev.repeater.storage.metadata.Token;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Links that log a browser in once, so that no token ends up in its history. */
@Component
public final class LoginLinks {
  static final String PATH = "/login/";
  static final Duration LIFETIME = Duration.ofMinutes(15);

  record Grant(Token token, String next, Instant expires) {}

  private final Map<String, Grant> grants = new ConcurrentHashMap<>();
  private final InstantSource clock;

  LoginLinks(InstantSource clock) {
    this.clock = clock;
  }

  /** Returns the path of a link that logs in with a token and then leads to {@code next}. */
  public String create(Token token, String next) {
    grants.values().removeIf(this::expired);
    String code = Secrets.hex(16);
    grants.put(code, new Grant(token, next, clock.instant().plus(LIFETIME)));
    return PATH + code;
  }

  Optional<Grant> redeem(String code) {
    return Optional.ofNullable(grants.remove(code)).filter(grant -> !expired(grant));
  }

  private boolean expired(Grant grant) {
    return clock.instant().isAfter(grant.expires());
  }
}
