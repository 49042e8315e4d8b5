package dev.repeater.storage.metadata;

import dev.repeater.model.link.Mode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a token may do. Only an agent's has an app and a mode.
 *
 * @param expiresAt when it is deleted, unless it is renewed; most tokens never are
 */
public record Token(
    String id,
    String name,
    Kind kind,
    @Nullable String app,
    @Nullable Mode mode,
    Instant createdAt,
    @Nullable Instant expiresAt) {
  /** Whose it is. */
  public enum Kind {
    ADMIN,
    AGENT,
    HOST
  }

  public boolean admin() {
    return kind == Kind.ADMIN;
  }
}
