package dev.repeater.agent.core.weave;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds the methods of a class that are hooked: by name first, and by supertype only then. */
final class MethodRules {
  private final Loaders loaders;
  private final Map<String, List<Rule>> byMethod = new HashMap<>();
  private final Map<String, List<Rule>> bySupertype = new HashMap<>();
  private final NameFilter names;

  /** Pairs of a class and a chosen interface that one of its subclasses adds to it. */
  private final Set<String> bequests = ConcurrentHashMap.newKeySet();

  MethodRules(List<Rule> rules, Loaders loaders) {
    this.loaders = loaders;
    for (Rule rule : rules) {
      if (!rule.onCalls) {
        for (String method : rule.methods.names()) {
          rule.addTo(byMethod, method);
        }
        if (rule.types.includesSubtypes()) {
          for (String type : rule.internalNames) {
            rule.addTo(bySupertype, type);
          }
        }
      }
    }
    names = new NameFilter(byMethod.keySet());
  }

  void plan(
      @Nullable ClassLoader loader, String name, ClassOutline outline, Map<String, Edit> plan) {
    String[] supertypes = outline.supertypes();
    if ((outline.reader.getAccess() & Opcodes.ACC_FINAL) == 0) {
      loaders.remember(loader, name, supertypes);
    }
    noteBequests(loader, supertypes);
    Set<String> ancestors = null;
    for (ClassOutline.Member method : outline.methods(names)) {
      List<Rule> rules = byMethod.get(method.name);
      if (rules == null || !method.hookable()) {
        continue;
      }
      for (Rule rule : rules) {
        boolean named = rule.names(name);
        if (!(named || rule.types.includesSubtypes())
            || (method.isBridge() && !rule.methods.includesBridges())
            || !rule.accepts(method.name, method.descriptor)) {
          continue;
        }
        if (!named && ancestors == null) {
          ancestors = loaders.ancestors(loader, supertypes);
        }
        if (named || (ancestors != null && !Collections.disjoint(ancestors, rule.internalNames))) {
          if (seesLibrary(loader, rule)) {
            Edit.of(method, plan).hook(rule, false);
          }
        } else if (isBequeathed(name, method, rule)) {
          Edit.of(method, plan).hook(rule, true);
        }
      }
    }
  }

  /** A rule may choose a JDK class, or a container's that serves another copy of an API. */
  private boolean seesLibrary(@Nullable ClassLoader loader, Rule rule) {
    String library = rule.source.library();
    return library == null || loaders.supertypes(loader, library).length > 0;
  }

  /**
   * A class may implement an interface with methods that it inherits from a class that does not. It
   * is seen before its superclasses if it causes them to load, and only then can they be woven.
   */
  private void noteBequests(@Nullable ClassLoader loader, String[] supertypes) {
    for (int i = 1; i < supertypes.length; i++) {
      if (bySupertype.containsKey(supertypes[i])) {
        String parent = supertypes[0];
        while (!parent.startsWith("java/") && bequests.add(parent + ' ' + supertypes[i])) {
          String[] above = loaders.supertypes(loader, parent);
          parent = above.length == 0 ? parent : above[0];
        }
      }
    }
  }

  private boolean isBequeathed(String name, ClassOutline.Member method, Rule rule) {
    if ((method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC) {
      for (String type : rule.internalNames) {
        if (!bequests.isEmpty() && bequests.contains(name + ' ' + type)) {
          return true;
        }
      }
    }
    return false;
  }
}
