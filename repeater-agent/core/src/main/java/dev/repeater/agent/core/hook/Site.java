package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.When;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A woven method or a replaced call, with its hooks. It holds no class or loader strongly. */
public final class Site {
  static final int INITIALISER_CHECKS = 4;

  final String method;
  final boolean constructor;
  final List<String> parameterTypes;
  final ValueType[] parameters;
  final ValueType result;
  final Link[] links;
  private final WeakReference<ClassLoader> loader;

  /** Unguarded, since a lost update only costs one more look at the stack. */
  private int initialiserChecks = INITIALISER_CHECKS;

  public Site(@Nullable ClassLoader loader, String method, String descriptor, List<Link> links) {
    this.loader = new WeakReference<>(loader);
    this.method = method.intern();
    this.links = links.toArray(new Link[0]);
    constructor = method.equals("<init>");
    parameterTypes = parameterTypes(descriptor);
    Type[] types = Type.getArgumentTypes(descriptor);
    parameters = new ValueType[types.length];
    for (int i = 0; i < types.length; i++) {
      parameters[i] = new ValueType(types[i]);
    }
    result = new ValueType(Type.getReturnType(descriptor));
  }

  /** Returns a descriptor's parameter types as plugins spell them. */
  public static List<String> parameterTypes(String descriptor) {
    List<String> names = new ArrayList<>();
    for (Type type : Type.getArgumentTypes(descriptor)) {
      names.add(type.getClassName());
    }
    return Collections.unmodifiableList(names);
  }

  /** Returns the widest of the hooks' conditions, which is what woven code checks. */
  public When when() {
    When widest = When.IN_TASK;
    for (Link link : links) {
      if (link.when.compareTo(widest) < 0) {
        widest = link.when;
      }
    }
    return widest;
  }

  @Nullable ClassLoader loader() {
    return loader.get();
  }

  /**
   * Returns whether a class initialiser is on the stack. Looking is too slow for every call, so it
   * is done for a site's first calls and for those that follow the loading of a class.
   */
  boolean reachedFromInitialiser(ThreadState thread) {
    if (initialiserChecks <= 0 && thread.initialiserChecks <= 0) {
      return false;
    }
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        return true;
      }
    }
    initialiserChecks = Math.max(0, initialiserChecks - 1);
    thread.initialiserChecks = Math.max(0, thread.initialiserChecks - 1);
    return false;
  }
}
