package dev.repeater.diff.judge;

/** What one outcome says about the build. */
public enum Verdict {
  PASSED,
  FAILED,
  UNJUDGED
}
