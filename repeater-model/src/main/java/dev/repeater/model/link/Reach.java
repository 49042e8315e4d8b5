package dev.repeater.model.link;

import org.jspecify.annotations.Nullable;

/** Something outside the JVM that the application went for, and that no plugin answered. */
public final class Reach {
  private final Reason reason;
  private final String kind;
  private final String target;
  private final @Nullable String site;
  private final long count;

  public Reach(Reason reason, String kind, String target, @Nullable String site, long count) {
    this.reason = reason;
    this.kind = kind;
    this.target = target;
    this.site = site;
    this.count = count;
  }

  public Reason reason() {
    return reason;
  }

  /** Such as "socket", "process", "file" or "sql". */
  public String kind() {
    return kind;
  }

  /** Such as a host and port. It holds no recorded value. */
  public String target() {
    return target;
  }

  /** The application's code that first went for it. */
  public @Nullable String site() {
    return site;
  }

  public long count() {
    return count;
  }

  public enum Reason {
    /** A recorded request reached it, so its recording cannot be mocked whole. */
    NO_PLUGIN,
    /** A replaying JVM reached it while it started, or while a class or a singleton did. */
    START_UP,
    /** A replaying JVM reached it, because its host is allowed. */
    ALLOWED,
    /** A replaying JVM was kept from it. */
    BLOCKED
  }
}
