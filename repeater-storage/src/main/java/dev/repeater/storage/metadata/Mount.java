package dev.repeater.storage.metadata;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request that a host attach the agent to one of its JVMs, or detach it.
 *
 * @param tokenId the token that was made for the agent, once the host has taken the request
 */
public record Mount(
    String id,
    String host,
    long pid,
    Instant jvmStartedAt,
    String app,
    Action action,
    State state,
    @Nullable String error,
    @Nullable String tokenId,
    Instant requestedAt) {
  /** All that a host can be asked for. */
  public enum Action {
    ATTACH,
    DETACH
  }

  /** How far a request has come. */
  public enum State {
    WAITING,
    TAKEN,
    DONE,
    FAILED;

    public boolean over() {
      return this == DONE || this == FAILED;
    }
  }
}
