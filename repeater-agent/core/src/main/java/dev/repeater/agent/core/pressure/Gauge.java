package dev.repeater.agent.core.pressure;

/** Measures one {@link Strain}. It is read once a second, on the agent's thread. */
interface Gauge {
  /** Returns how much of the resource is in use, from 0 to 1. */
  double read(long nowNanos);
}
