package dev.repeater.agent.core.plugin;

import dev.repeater.agent.core.weave.ClassOutline;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks that one copy of a library has every class and member that a plugin's hooks use, directly
 * or through the plugin's other classes. It reads class files and loads none.
 */
final class FitCheck {
  private final PluginLoader loader;
  private final Map<String, @Nullable ClassOutline> outlines = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  FitCheck(PluginLoader loader) {
    this.loader = loader;
  }

  /** Returns the first thing that is missing, or null if the classes fit. */
  @Nullable String missing(Collection<String> binaryNames) {
    for (String name : binaryNames) {
      need(name.replace('.', '/'));
    }
    while (!waiting.isEmpty()) {
      String name = waiting.remove();
      ClassOutline outline = outline(name);
      if (outline == null) {
        return "class " + name.replace('/', '.');
      }
      for (String supertype : outline.supertypes()) {
        need(supertype);
      }
      String member = loader.holds(name + ".class") ? missingMember(outline) : null;
      if (member != null) {
        return member;
      }
    }
    return null;
  }

  private @Nullable String missingMember(ClassOutline pluginClass) {
    for (String name : pluginClass.namedClasses()) {
      need(name);
    }
    for (ClassOutline.Reference use : pluginClass.references()) {
      if (!isGiven(use.owner) && !has(use.owner, use)) {
        String kind = use.descriptor.startsWith("(") ? "method " : "field ";
        return kind + use.owner.replace('/', '.') + '.' + use.name + ' ' + use.descriptor;
      }
    }
    return null;
  }

  /** Says yes for a class that cannot be read: that is the agent's own, or is reported itself. */
  private boolean has(String type, ClassOutline.Reference use) {
    ClassOutline outline = outline(type);
    if (outline == null || outline.declares(use.name, use.descriptor)) {
      return true;
    }
    for (String supertype : outline.supertypes()) {
      if (!use.name.equals("<init>") && has(supertype, use)) {
        return true;
      }
    }
    return false;
  }

  private void need(String name) {
    if (!isGiven(name) && seen.add(name)) {
      waiting.add(name);
    }
  }

  private static boolean isGiven(String name) {
    return name.startsWith("java/")
        || name.startsWith("[")
        || PluginLoader.isAgentType(name.replace('/', '.'));
  }

  private @Nullable ClassOutline outline(String name) {
    if (!outlines.containsKey(name)) {
      outlines.put(name, ClassOutline.find(loader, name));
    }
    return outlines.get(name);
  }
}
