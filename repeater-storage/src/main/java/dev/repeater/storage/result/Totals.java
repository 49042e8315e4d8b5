package dev.repeater.storage.result;

/** A run's results so far. Unstable and borrowed ones are also counted under their verdict. */
public record Totals(long passed, long failed, long unjudged, long unstable, long borrowed) {
  public long total() {
    return passed + failed + unjudged;
  }
}
