package dev.repeater.agent.core.pressure;

/** A kind of shortage. It begins and ends at different levels, so that it does not flutter. */
public enum Strain {
  HEAP("heap-pressure", 0.85, 0.75, "live data fills the heap, so nothing is recorded"),
  GC("gc-pressure", 0.30, 0.15, "garbage collection keeps pausing the JVM, so nothing is recorded"),
  CPU(
      "cpu-pressure",
      0.90,
      0.75,
      "the JVM uses all of its CPU, so rates and shares record only each endpoint's first calls");

  final double begins;
  final double ends;
  final String trouble;
  private final String reason;

  Strain(String reason, double begins, double ends, String trouble) {
    this.reason = reason;
    this.begins = begins;
    this.ends = ends;
    this.trouble = trouble;
  }

  /** Returns what a call that it keeps from being recorded is counted under. */
  public String reason() {
    return reason;
  }
}
