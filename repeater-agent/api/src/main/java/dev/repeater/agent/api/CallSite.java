package dev.repeater.agent.api;

/** The place that a hooked call is made from; see {@link Declarations#hookCalls}. */
public interface CallSite {
  /**
   * Returns the calling class and method, such as {@code shop.Orders.place}, without the parts that
   * compilers generate. A lambda counts as the method that holds it.
   */
  String name();

  /**
   * Returns whether this build has a site of that name for the same hook, loaded yet or not. In
   * doubt it has.
   */
  boolean exists(String name);
}
