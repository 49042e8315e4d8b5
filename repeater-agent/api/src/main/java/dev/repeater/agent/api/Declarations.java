package dev.repeater.agent.api;

/** Where a plugin says what it needs and which methods it hooks. */
public interface Declarations {
  /** Returns whether this JVM replays, so that a recording one is spared the hooks that mock. */
  boolean replaying();

  /**
   * Names a class of the library. The plugin's hooks are loaded once for each loader that defines
   * it, in a child of that loader; where they do not fit that copy of the library, the plugin is
   * skipped whole. A plugin that names none gets one loader that sees only the JDK.
   */
  void library(String className);

  /**
   * Says that the plugin takes entry calls and answers no sub-call. Where it is skipped, calls go
   * unrecorded but no recording has a hole, and a replay is no less safe.
   */
  default void takesEntryCalls() {}

  /**
   * Hooks the methods with a body that the given types declare. Constructors are {@code <init>} and
   * get only {@link Hook#after}.
   *
   * @param hookClass a {@link Hook} with a constructor that takes an {@link Agent} or nothing, and
   *     need not be public; one instance serves all declarations that name the class
   */
  void hook(When when, Types types, Methods methods, String hookClass);

  /**
   * Hooks the calls that applications and libraries make to methods of the JDK's core classes,
   * method references too, as {@link When#IN_TASK}. It serves methods that are native or too hot to
   * be woven themselves. A call counts if it names one of the types itself, and is not made by the
   * JDK or while a class is initialised. A constructor gets only {@link Hook#after}, where the new
   * object is the result and may be replaced.
   */
  void hookCalls(Types types, Methods methods, String hookClass);

  /** Keeps this plugin's {@link #hookCalls} out of classes whose names start with any of these. */
  void spareCallers(String... prefixes);
}
