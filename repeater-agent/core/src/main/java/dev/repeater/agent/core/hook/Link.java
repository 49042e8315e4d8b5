package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.CallSite;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** One hook on one woven method or call. */
public final class Link {
  final When when;
  final @Nullable CallSite callSite;
  final HookSource source;
  private final @Nullable ClassValue<Boolean> targets;

  /** Weak, since sites outlive their classes and a hook holds its application's loader. */
  private volatile @Nullable WeakReference<Hook> hook;

  private Link(
      When when,
      HookSource source,
      @Nullable CallSite callSite,
      @Nullable ClassValue<Boolean> targets) {
    this.when = when;
    this.source = source;
    this.callSite = callSite;
    this.targets = targets;
  }

  public static Link toMethod(When when, HookSource source) {
    return new Link(when, source, null, null);
  }

  /** Links a method that the chosen types inherit from a class that is not one of them. */
  public static Link toInheritedMethod(When when, HookSource source, Types heirs) {
    ClassValue<Boolean> targets =
        new ClassValue<Boolean>() {
          @Override
          protected Boolean computeValue(Class<?> type) {
            return isChosen(type, heirs);
          }
        };
    return new Link(when, source, null, targets);
  }

  public static Link toCall(HookSource source, CallSite callSite) {
    return new Link(When.IN_TASK, source, callSite, null);
  }

  /** Returns whether a loaded class is one of the given types. */
  public static boolean isChosen(Class<?> type, Types types) {
    if (types.includes(type.getName())) {
      return true;
    }
    if (!types.includesSubtypes()) {
      return false;
    }
    for (Class<?> implemented : type.getInterfaces()) {
      if (isChosen(implemented, types)) {
        return true;
      }
    }
    return type.getSuperclass() != null && isChosen(type.getSuperclass(), types);
  }

  boolean appliesTo(Object target) {
    return targets == null || targets.get(target.getClass());
  }

  @Nullable Hook hook(Site site) {
    WeakReference<Hook> known = hook;
    if (known != null) {
      return known.get();
    }
    Hook found = source.hookFor(site.loader());
    hook = new WeakReference<>(found);
    return found;
  }
}
