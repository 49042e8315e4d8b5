package dev.repeater.model;

/** How a replay answered one of its sub-calls. */
public enum Match {
  /** By a recorded call of the same operation and arguments. */
  EXACT,
  /** By a recorded call of the same operation and other arguments. */
  CHANGED,
  /** By an identical read from another recording. */
  BORROWED,
  /** Not at all: the application got an exception. */
  UNMATCHED,
  /** By no plugin, so the guard stopped it: the application got an exception. */
  BLOCKED,
  /** By the real thing, because its host is allowed. */
  ALLOWED
}
