package dev.repeater.model.link;

import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import java.util.Collections;
import java.util.List;

/** One replay of one recording. */
public final class Attempt {
  private final String id;
  private final Recording recording;
  private final List<Call> lent;
  private final boolean strictReads;
  private final long timeoutMillis;

  public Attempt(
      String id, Recording recording, List<Call> lent, boolean strictReads, long timeoutMillis) {
    this.id = id;
    this.recording = recording;
    this.lent = Collections.unmodifiableList(lent);
    this.strictReads = strictReads;
    this.timeoutMillis = timeoutMillis;
  }

  /** Chosen by the sender, and returned in the outcome. */
  public String id() {
    return id;
  }

  public Recording recording() {
    return recording;
  }

  /** Reads of other recordings that an identical read may borrow, any number of times. */
  public List<Call> lent() {
    return lent;
  }

  /**
   * Whether a read with other arguments is left unmatched instead of getting the closest answer,
   * which the application might put in a cache.
   */
  public boolean strictReads() {
    return strictReads;
  }

  public long timeoutMillis() {
    return timeoutMillis;
  }
}
