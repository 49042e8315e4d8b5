package dev.repeater.model.link;

/** Tells an agent that a batch is stored for good, so that it need not be sent again. */
public final class Ack implements Message {
  private final long batch;

  public Ack(long batch) {
    this.batch = batch;
  }

  /** The batch's number, or 0 in answer to a hello or a heartbeat. */
  public long batch() {
    return batch;
  }
}
