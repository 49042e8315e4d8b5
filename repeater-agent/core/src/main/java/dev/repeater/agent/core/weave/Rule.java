package dev.repeater.agent.core.weave;

import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.hook.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One declaration of a plugin: which methods, or which calls, go to which hook. */
public final class Rule {
  final When when;
  final Types types;
  final Methods methods;
  final HookSource source;
  final boolean onCalls;
  final Set<String> internalNames = new HashSet<>();
  private final List<String> sparedCallers;

  private Rule(
      When when,
      Types types,
      Methods methods,
      HookSource source,
      boolean onCalls,
      List<String> sparedCallers) {
    this.when = when;
    this.types = types;
    this.methods = methods;
    this.source = source;
    this.onCalls = onCalls;
    this.sparedCallers = sparedCallers;
    for (String name : types.names()) {
      internalNames.add(name.replace('.', '/'));
    }
  }

  public static Rule onMethods(When when, Types types, Methods methods, HookSource source) {
    return new Rule(when, types, methods, source, false, Collections.<String>emptyList());
  }

  /** Takes the prefixes of the binary names of classes whose calls are left alone. */
  public static Rule onCalls(
      Types types, Methods methods, HookSource source, List<String> sparedCallers) {
    for (String name : types.names()) {
      if (types.includesSubtypes() || !name.startsWith("java.")) {
        throw new IllegalArgumentException("calls are hooked only on named JDK types: " + name);
      }
    }
    return new Rule(When.IN_TASK, types, methods, source, true, sparedCallers);
  }

  void addTo(Map<String, List<Rule>> index, String key) {
    List<Rule> rules = index.get(key);
    if (rules == null) {
      rules = new ArrayList<>();
      index.put(key, rules);
    }
    rules.add(this);
  }

  boolean names(String internalName) {
    if (!types.namesAreEndings()) {
      return internalNames.contains(internalName);
    }
    for (String ending : internalNames) {
      if (internalName.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  boolean accepts(String method, String descriptor) {
    return methods.names().contains(method)
        && methods.accepts(method, Site.parameterTypes(descriptor));
  }

  boolean spares(String binaryName) {
    for (String prefix : sparedCallers) {
      if (binaryName.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
