package dev.repeater.agent.core.guard;

import dev.repeater.agent.core.weave.JdkInternals;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Gives plugins what a module keeps to itself, such as the socket behind a stream. */
public final class Members {
  private final Instrumentation instrumentation;
  private final Map<Class<?>, Boolean> opened = Collections.synchronizedMap(new WeakHashMap<>());

  public Members(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  public <M extends AccessibleObject & Member> void open(M member) {
    Class<?> type = member.getDeclaringClass();
    if (!opened.containsKey(type)) {
      try {
        // Trying without it first would have Java 9 to 15 print a warning.
        new JdkInternals(instrumentation).open(type);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("cannot open " + type.getName(), e);
      }
      opened.put(type, true);
    }
    member.setAccessible(true);
  }
}
