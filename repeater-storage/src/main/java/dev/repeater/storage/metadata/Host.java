package dev.repeater.storage.metadata;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A machine on which {@code repeater host} runs.
 *
 * @param owner tells the process that holds the name from any other that asks for it
 */
public record Host(String name, String owner, Inventory inventory, Instant lastSeen) {
  /** How long a host counts as present without a poll. */
  public static final Duration EXPIRY = Duration.ofSeconds(30);

  /** What the host last reported, with its text already masked. */
  public record Inventory(List<Jvm> jvms) {}

  /**
   * A process, which its start tells from a later one with the same id.
   *
   * @param main its main class or jar
   * @param app what the host would record it as; absent if its allow-list does not name it
   * @param attached whether the agent is in it; absent if the host cannot tell
   */
  public record Jvm(
      long pid, Instant startedAt, String main, @Nullable String app, @Nullable Boolean attached) {}
}
