package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.hook.Link;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What is to be done to one method. */
final class Edit {
  final ClassOutline.Member method;

  /** The rules for calls that the method may hold. */
  final List<Rule> callRules = new ArrayList<>();

  /** Whether one of those calls may be made on an object. */
  boolean callsObjects;

  private final Map<HookSource, Rule> hooks = new LinkedHashMap<>();
  private final List<Rule> inherited = new ArrayList<>();

  Edit(ClassOutline.Member method) {
    this.method = method;
  }

  /** Returns the edit of a method in a class's plan, which it joins if it is not there yet. */
  static Edit of(ClassOutline.Member method, Map<String, Edit> plan) {
    Edit edit = plan.get(method.name + method.descriptor);
    if (edit == null) {
      edit = new Edit(method);
      plan.put(method.name + method.descriptor, edit);
    }
    return edit;
  }

  /** A hook that several rules choose runs once, under the widest of their conditions. */
  void hook(Rule rule, boolean forHeirsOnly) {
    Rule earlier = hooks.get(rule.source);
    if (earlier == null || rule.when.compareTo(earlier.when) < 0) {
      hooks.put(rule.source, rule);
      if (forHeirsOnly) {
        inherited.add(rule);
      }
    }
  }

  boolean hooked() {
    return !hooks.isEmpty();
  }

  Collection<Rule> hookRules() {
    return hooks.values();
  }

  List<Link> links() {
    List<Link> links = new ArrayList<>();
    for (Rule rule : hooks.values()) {
      links.add(
          inherited.contains(rule)
              ? Link.toInheritedMethod(rule.when, rule.source, rule.types)
              : Link.toMethod(rule.when, rule.source));
    }
    return links;
  }

  List<HookSource> sources() {
    List<HookSource> sources = new ArrayList<>(hooks.keySet());
    for (Rule rule : callRules) {
      sources.add(rule.source);
    }
    return sources;
  }
}
