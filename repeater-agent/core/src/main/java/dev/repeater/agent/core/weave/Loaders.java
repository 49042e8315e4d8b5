package dev.repeater.agent.core.weave;

import dev.repeater.agent.bridge.Bridge;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the weaver has learnt about each class loader. It keeps only names, so it holds no loader
 * alive, and it reads class files, so it loads none of their classes.
 */
final class Loaders {
  static final ClassLoader PLATFORM = SectionLoader.platform();
  private static final String[] NONE = {};

  private final Known jdk = new Known();
  private final Map<ClassLoader, Known> others = new WeakHashMap<>();

  static boolean isJdk(@Nullable ClassLoader loader) {
    return loader == null || loader == PLATFORM;
  }

  /** Notes a class as it loads, which saves reading it again as another's supertype. */
  void remember(@Nullable ClassLoader loader, String name, String[] supertypes) {
    known(loader).supertypes.put(name, supertypes);
  }

  /** Returns the superclass and then the interfaces; nothing for a class that cannot be read. */
  String[] supertypes(@Nullable ClassLoader loader, String name) {
    ClassLoader source = name.startsWith("java/") ? null : loader;
    Known known = known(source);
    String[] supertypes = known.supertypes.get(name);
    if (supertypes == null) {
      ClassOutline outline = ClassOutline.find(source, name);
      supertypes = outline == null ? NONE : outline.supertypes();
      known.supertypes.put(name, supertypes);
    }
    return supertypes;
  }

  /** Returns everything above a class that has these direct supertypes, and them too. */
  Set<String> ancestors(@Nullable ClassLoader loader, String[] direct) {
    Set<String> found = new HashSet<>();
    Deque<String[]> waiting = new ArrayDeque<>();
    waiting.add(direct);
    while (!waiting.isEmpty()) {
      for (String name : waiting.remove()) {
        if (found.add(name)) {
          waiting.add(supertypes(loader, name));
        }
      }
    }
    return found;
  }

  /** Returns the names of the loader's classes that have been woven, to be added to. */
  Set<String> woven(@Nullable ClassLoader loader) {
    return known(loader).woven;
  }

  boolean seesBridge(@Nullable ClassLoader loader) {
    Known known = known(loader);
    if (known.seesBridge == null) {
      try {
        known.seesBridge = Class.forName(Bridge.class.getName(), false, loader) == Bridge.class;
      } catch (ClassNotFoundException | LinkageError | RuntimeException hidden) {
        known.seesBridge = false;
      }
    }
    return known.seesBridge;
  }

  private Known known(@Nullable ClassLoader loader) {
    if (isJdk(loader)) {
      return jdk;
    }
    synchronized (others) {
      Known known = others.get(loader);
      if (known == null) {
        known = new Known();
        others.put(loader, known);
      }
      return known;
    }
  }

  private static final class Known {
    final Map<String, String[]> supertypes = new ConcurrentHashMap<>();
    final Set<String> woven = ConcurrentHashMap.newKeySet();
    volatile @Nullable Boolean seesBridge;
  }
}
