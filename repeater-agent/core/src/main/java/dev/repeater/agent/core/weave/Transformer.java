package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.Link;
import dev.repeater.agent.core.hook.ThreadState;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows the weaver the classes that load, and those loaded already that a rule may touch. */
public final class Transformer implements ClassFileTransformer {
  /** The bridge, and the machinery that loads classes and runs the transformer itself. */
  private static final String[] NEVER = {
    "dev/repeater/agent/bridge/",
    "java/lang/invoke/",
    "jdk/internal/jimage/",
    "jdk/internal/loader/",
    "jdk/internal/reflect/",
    "sun/reflect/",
  };

  private final Weaver weaver;
  private final List<Rule> rules;
  private final @Nullable ClassLoader agentLoader = Transformer.class.getClassLoader();

  public Transformer(Weaver weaver, List<Rule> rules) {
    this.weaver = weaver;
    this.rules = rules;
  }

  public void install(Instrumentation instrumentation) {
    warmUp();
    instrumentation.addTransformer(this, true);
    List<Class<?>> stale = new ArrayList<>();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (instrumentation.isModifiableClass(type) && needsWeaving(type)) {
        stale.add(type);
      }
    }
    loadHookedJdkClasses();
    if (!stale.isEmpty() && retransform(instrumentation, stale.toArray(new Class<?>[0])) != null) {
      // One class fails a whole batch, so find out which.
      for (Class<?> type : stale) {
        reportRefusal(type, retransform(instrumentation, type));
      }
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    try {
      if (name == null || isOffLimits(loader, name)) {
        return null;
      }
      if (!Loaders.isJdk(loader)) {
        ThreadState.loadsClass();
      }
      // The weaver uses JDK classes that are hooked themselves.
      boolean wasQuiet = ThreadState.quiet(true);
      try {
        return weaver.weave(loader, name, bytes);
      } finally {
        ThreadState.quiet(wasQuiet);
      }
    } catch (Throwable e) {
      // Such as a class file of a Java newer than the agent, which may be every class there is.
      for (Rule rule : rules) {
        rule.source.unwoven("unreadable classes", name + " failed with " + e);
      }
      return null;
    }
  }

  private boolean isOffLimits(@Nullable ClassLoader loader, String name) {
    for (String prefix : NEVER) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return loader == agentLoader || loader instanceof SectionLoader;
  }

  /**
   * Runs the transformer's path once. Were it first to need a JDK class while that very class is
   * being loaded, the JVM would see a circle and fail it for good.
   */
  private void warmUp() {
    ClassOutline sample = ClassOutline.find(null, "java/util/concurrent/FutureTask");
    if (sample != null) {
      weaver.plan(null, "java/util/concurrent/FutureTask", sample);
    }
  }

  /** The JVM shows a transformer no class that it loads itself, so these must not be left to it. */
  private void loadHookedJdkClasses() {
    for (Rule rule : rules) {
      for (String name : rule.types.names()) {
        if (!rule.onCalls && name.startsWith("java.")) {
          try {
            Class.forName(name, false, Loaders.PLATFORM);
          } catch (ClassNotFoundException ignored) {
            // A class of another Java version.
          }
        }
      }
    }
  }

  private boolean needsWeaving(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    String name = type.getName().replace('.', '/');
    if (isOffLimits(loader, name)) {
      return false;
    }
    boolean chosen = !rulesFor(type).isEmpty();
    if (!chosen && Loaders.isJdk(loader)) {
      return false;
    }
    ClassOutline outline = ClassOutline.find(loader, name);
    return outline == null ? chosen : !weaver.plan(loader, name, outline).isEmpty();
  }

  private List<Rule> rulesFor(Class<?> type) {
    List<Rule> chosen = new ArrayList<>(0);
    for (Rule rule : rules) {
      // A rule for every class is no reason to read all of the JDK's at start-up.
      boolean everyClass = rule.internalNames.contains("java/lang/Object");
      if (!rule.onCalls && !everyClass && Link.isChosen(type, rule.types)) {
        chosen.add(rule);
      }
    }
    return chosen;
  }

  private void reportRefusal(Class<?> type, @Nullable Throwable refusal) {
    if (refusal != null) {
      for (Rule rule : rulesFor(type)) {
        rule.source.unwoven(type.getName(), "the JVM refused it with " + refusal);
      }
    }
  }

  private static @Nullable Throwable retransform(
      Instrumentation instrumentation, Class<?>... types) {
    try {
      instrumentation.retransformClasses(types);
      return null;
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      return e;
    }
  }
}
