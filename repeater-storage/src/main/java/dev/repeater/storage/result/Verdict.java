package dev.repeater.storage.result;

/** What replaying one recording says about the build. */
public enum Verdict {
  PASSED,
  FAILED,
  UNJUDGED
}
