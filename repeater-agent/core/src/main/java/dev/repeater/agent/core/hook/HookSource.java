package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.When;
import org.jspecify.annotations.Nullable;

/** One hook class of a plugin, which has an instance for each copy of the plugin's library. */
public interface HookSource {
  /**
   * Returns the hook for a loader's classes, or null if there is none. The source keeps it alive
   * for as long as that loader lives.
   */
  @Nullable Hook hookFor(@Nullable ClassLoader loader);

  /** Returns the internal name of a class that a loader must see for the hook to run, if any. */
  default @Nullable String library() {
    return null;
  }

  /** Hears that a class was woven for this hook. */
  void woven();

  /** Hears that something was left as it was although this hook asked for it. */
  void unwoven(String what, String why);

  /** Hears that a method was left unhooked, so that its calls pass unseen. */
  default void missed(When when, String what, String why) {}

  /** Says why there is no hook for some loader, if a session that meets it cannot be whole. */
  default @Nullable String absence() {
    return null;
  }

  /** Hears that the hook threw in a recording JVM. */
  default void failed() {}

  /** Returns whether the hook is to be passed over for now, having failed too often. */
  default boolean suspended() {
    return false;
  }
}
