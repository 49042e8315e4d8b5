package dev.repeater.model.link;

/**
 * An order to one recording agent. A replaying agent obeys none, since each would lift its guard.
 */
public enum Command implements Message {
  /** Has an agent in standby weave and record. */
  START,
  FREEZE,
  RESUME,
  /** Has the agent send what it holds, restore the bytecode and leave the JVM. */
  UNINSTALL
}
