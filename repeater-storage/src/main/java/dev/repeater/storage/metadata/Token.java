package dev.repeater.storage.metadata;

import dev.repeater.model.link.Mode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a token may do. An agent's has an app and a mode, and an admin's has neither. */
public record Token(
    String id, String name, @Nullable String app, @Nullable Mode mode, Instant createdAt) {

  public boolean admin() {
    return app == null;
  }
}
