package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.ThreadState;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Shows the weaver each class that is loaded or retransformed. */
final class Transformer implements ClassFileTransformer {
  /** The bridge, and the machinery that loads classes and runs the transformer itself. */
  private static final String[] NEVER = {
    "dev/repeater/agent/bridge/",
    "java/lang/invoke/",
    "jdk/internal/jimage/",
    "jdk/internal/loader/",
    "jdk/internal/reflect/",
    "sun/reflect/",
  };

  private static final int MOST_PUT_OFF = 256;

  private final Weaver weaver;
  private final List<Rule> rules;
  private final @Nullable ClassLoader agentLoader = Transformer.class.getClassLoader();

  private final AtomicInteger loads = new AtomicInteger();
  private volatile @Nullable Class<?> spared;

  /** The latest classes that there was no stack or heap to weave. */
  private final @Nullable String[] putOff = new String[MOST_PUT_OFF];

  private int putOffCount;

  Transformer(Weaver weaver, List<Rule> rules) {
    this.weaver = weaver;
    this.rules = rules;
  }

  int loads() {
    return loads.get();
  }

  synchronized int putOffCount() {
    return putOffCount;
  }

  /** Returns whether a class may be among those put off since the count had that value. */
  synchronized boolean putOffSince(int count, String name) {
    boolean found = putOffCount - count > MOST_PUT_OFF;
    for (int i = count; i < putOffCount && !found; i++) {
      found = name.equals(putOff[i % MOST_PUT_OFF]);
    }
    return found;
  }

  /** Leaves one class, or none, as it is when it is retransformed. */
  void spare(@Nullable Class<?> type) {
    spared = type;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    try {
      if (name == null || isOffLimits(loader, name) || (redefined != null && redefined == spared)) {
        return null;
      }
      if (!Loaders.isJdk(loader)) {
        ThreadState.loadsClass();
        loads.incrementAndGet();
      }
      // The weaver uses JDK classes that are hooked themselves.
      boolean wasQuiet = ThreadState.quiet(true);
      try {
        return weaver.weave(loader, name, bytes);
      } finally {
        ThreadState.quiet(wasQuiet);
      }
    } catch (StackOverflowError | OutOfMemoryError e) {
      // This must neither call nor allocate.
      synchronized (this) {
        putOff[putOffCount++ % MOST_PUT_OFF] = name;
      }
      return null;
    } catch (Throwable e) {
      // Such as a class file of a Java newer than the agent, which may be every class there is.
      String why = name + " failed with " + e;
      // Bytes that are no class file will not load, so nothing is missed in them.
      boolean loads = e instanceof Error || isTooNewOnlyForTheWeaver(bytes);
      for (Rule rule : rules) {
        rule.source.unwoven("unreadable classes", why);
        if (loads && !rule.onCalls) {
          rule.source.missed(rule.when, "unreadable classes", why);
        }
      }
      return null;
    }
  }

  private static boolean isTooNewOnlyForTheWeaver(byte[] bytes) {
    int version = bytes.length < 8 ? 0 : (bytes[6] & 0xff) << 8 | (bytes[7] & 0xff);
    return version > Opcodes.V25
        && version <= Float.parseFloat(System.getProperty("java.class.version", "0"));
  }

  boolean isOffLimits(@Nullable ClassLoader loader, String name) {
    for (String prefix : NEVER) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return loader == agentLoader || loader instanceof SectionLoader;
  }
}
