package dev.repeater.storage.metadata;

/** How far a run has come. Its verdict is counted from its results, and is no state. */
public enum RunState {
  /** It has no agent yet. */
  WAITING,
  RUNNING,

  /** Every selected recording has a result. */
  FINISHED,

  /** It ended early, for the reason in its error. */
  ABORTED
}
