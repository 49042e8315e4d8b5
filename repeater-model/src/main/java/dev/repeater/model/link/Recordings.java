package dev.repeater.model.link;

/**
 * A batch of recordings. The agent sends it again, after a reconnect too, until it is acknowledged.
 */
public final class Recordings implements Message {
  private final long number;
  private final byte[] packed;

  public Recordings(long number, byte[] packed) {
    this.number = number;
    this.packed = packed;
  }

  /** Counts from 1. */
  public long number() {
    return number;
  }

  /** Encoded recordings, packed by {@link Batch}. */
  public byte[] packed() {
    return packed;
  }
}
