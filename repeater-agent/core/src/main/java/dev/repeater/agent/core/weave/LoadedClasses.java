package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.status.AgentThreads;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the weaver into the JVM and takes it out, with the classes that are loaded by then. */
public final class LoadedClasses {
  /** The JVM stops every thread for a batch, and the application catches up between two. */
  private static final int BATCH = 25;

  private static final long PAUSE_MILLIS = 10;

  private final Instrumentation instrumentation;
  private final Weaver weaver;
  private final List<Rule> rules;
  private final TypeRules typeRules;
  private final Transformer transformer;
  private int putOffNoticed;
  private int putOffDone;

  public LoadedClasses(Instrumentation instrumentation, Weaver weaver, List<Rule> rules) {
    this.instrumentation = instrumentation;
    this.weaver = weaver;
    this.rules = rules;
    typeRules = new TypeRules(rules);
    transformer = new Transformer(weaver, rules);
  }

  /** Takes whether the application is running already. */
  public void weave(boolean late) {
    warmUp();
    instrumentation.addTransformer(transformer, true);
    List<Class<?>> loaded = loaded();
    if (late) {
      noteBequests(loaded);
    }
    List<Class<?>> stale = stale(loaded);
    loadHookedJdkClasses();
    report(retransform(stale, late));
    if (late) {
      // A class that was halfway through loading was neither listed nor shown to the transformer.
      Set<Class<?>> since = new HashSet<>(loaded());
      since.removeAll(new HashSet<>(loaded));
      report(retransform(stale(new ArrayList<>(since)), true));
    }
  }

  /**
   * Weaves the classes that loaded when their thread had run out of stack or heap, and returns
   * whether any needed it. Each is looked for twice, as it may still be loading the first time.
   */
  public boolean catchUp() {
    int count = transformer.putOffCount();
    if (count == putOffDone) {
      return false;
    }
    List<Class<?>> putOff = new ArrayList<>();
    for (Class<?> type : loaded()) {
      if (transformer.putOffSince(putOffDone, internalName(type))) {
        putOff.add(type);
      }
    }
    List<Class<?>> stale = stale(putOff);
    report(retransform(stale, true));
    putOffDone = putOffNoticed;
    putOffNoticed = count;
    return !stale.isEmpty();
  }

  /**
   * Restores every woven class, and returns the names of those that the JVM refused. It starts from
   * the bytes that it kept and runs other agents' transformers again, so their edits stay.
   */
  public List<String> restore() {
    instrumentation.removeTransformer(transformer);
    Set<Class<?>> done = new HashSet<>();
    List<String> refused = new ArrayList<>();
    // Twice, for a class that was woven and still being defined.
    for (int pass = 0; pass < 2; pass++) {
      List<Class<?>> woven = new ArrayList<>();
      for (Class<?> type : loaded()) {
        if (weaver.wove(type.getClassLoader(), internalName(type)) && done.add(type)) {
          woven.add(type);
        }
      }
      for (Map.Entry<Class<?>, Throwable> refusal : retransform(woven, true).entrySet()) {
        if (!cannotLink(refusal.getValue())) {
          refused.add(refusal.getKey().getName());
        }
      }
    }
    return refused;
  }

  /** Returns a number that changes for as long as the application loads classes. */
  public int loads() {
    return transformer.loads();
  }

  public List<Class<?>> loaded() {
    return Arrays.asList(instrumentation.getAllLoadedClasses());
  }

  /**
   * Runs the transformer's path once. Were it first to need a JDK class while that very class is
   * being loaded, the JVM would see a circle and fail it for good.
   */
  private void warmUp() {
    plans(null, "java/util/concurrent/FutureTask", false);
  }

  /** The JVM shows a transformer no class that it loads itself, so these must not be left to it. */
  private void loadHookedJdkClasses() {
    for (Rule rule : rules) {
      for (String name : rule.types.names()) {
        if (!rule.onCalls && !rule.types.namesAreEndings() && name.startsWith("java.")) {
          try {
            Class.forName(name, false, Loaders.PLATFORM);
          } catch (ClassNotFoundException ignored) {
            // A class of another Java version.
          }
        }
      }
    }
  }

  /** Shows the weaver each chosen class before the superclass whose methods it may inherit. */
  private void noteBequests(List<Class<?>> loaded) {
    for (Class<?> type : loaded) {
      if (!Loaders.isJdk(type.getClassLoader())
          && type.getInterfaces().length > 0
          && mayChange(type)
          && !typeRules.choosing(type).isEmpty()) {
        plans(type.getClassLoader(), internalName(type), false);
      }
    }
  }

  private List<Class<?>> stale(List<Class<?>> loaded) {
    List<Class<?>> stale = new ArrayList<>();
    for (Class<?> type : loaded) {
      ClassLoader loader = type.getClassLoader();
      boolean chosen = !typeRules.choosing(type).isEmpty();
      if ((chosen || !Loaders.isJdk(loader))
          && mayChange(type)
          && !weaver.wove(loader, internalName(type))
          && plans(loader, internalName(type), chosen)) {
        stale.add(type);
      }
    }
    return stale;
  }

  private boolean mayChange(Class<?> type) {
    // Java 8 calls a lambda's class modifiable, and may crash on it. Its name holds a slash.
    return instrumentation.isModifiableClass(type)
        && type.getName().indexOf('/') < 0
        && !transformer.isOffLimits(type.getClassLoader(), internalName(type));
  }

  private boolean plans(@Nullable ClassLoader loader, String name, boolean ifUnreadable) {
    try {
      ClassOutline outline = ClassOutline.find(loader, name);
      return outline == null ? ifUnreadable : !weaver.plan(loader, name, outline).isEmpty();
    } catch (RuntimeException | LinkageError e) {
      // The loader is closed, or its file is not what it defined.
      return ifUnreadable;
    }
  }

  private void report(Map<Class<?>, Throwable> refusals) {
    for (Map.Entry<Class<?>, Throwable> refusal : refusals.entrySet()) {
      Class<?> type = refusal.getKey();
      // A class that the JVM refuses unwoven too, for want of another, can never run.
      transformer.spare(type);
      boolean usable = !cannotLink(retransform(type));
      transformer.spare(null);
      if (usable) {
        String why = "the JVM refused it with " + refusal.getValue();
        for (Rule rule : typeRules.choosing(type)) {
          rule.source.unwoven(type.getName(), why);
          rule.source.missed(rule.when, type.getName(), why);
        }
      }
    }
  }

  private static boolean cannotLink(@Nullable Throwable refusal) {
    return refusal instanceof LinkageError || refusal instanceof InternalError;
  }

  private Map<Class<?>, Throwable> retransform(List<Class<?>> types, boolean gently) {
    Map<Class<?>, Throwable> refusals = new LinkedHashMap<>();
    int size = gently ? BATCH : types.size();
    for (int from = 0; from < types.size(); from += size) {
      List<Class<?>> batch = types.subList(from, Math.min(types.size(), from + size));
      if (retransform(batch.toArray(new Class<?>[0])) != null) {
        // One class fails a whole batch, so find out which.
        for (Class<?> type : batch) {
          Throwable refusal = retransform(type);
          if (refusal != null) {
            refusals.put(type, refusal);
          }
        }
      }
      if (gently) {
        AgentThreads.sleep(PAUSE_MILLIS);
      }
    }
    return refusals;
  }

  private @Nullable Throwable retransform(Class<?>... types) {
    try {
      instrumentation.retransformClasses(types);
      return null;
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      return e;
    }
  }

  private static String internalName(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
