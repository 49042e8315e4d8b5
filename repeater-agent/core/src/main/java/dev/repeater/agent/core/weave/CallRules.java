package dev.repeater.agent.core.weave;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the methods of a class that make hooked calls, from its constant pool. */
final class CallRules {
  private final Map<String, List<Rule>> byOwner = new HashMap<>();
  private final NameFilter owners;

  CallRules(List<Rule> rules) {
    for (Rule rule : rules) {
      if (rule.onCalls) {
        for (String owner : rule.internalNames) {
          rule.addTo(byOwner, owner);
        }
      }
    }
    owners = new NameFilter(byOwner.keySet());
  }

  void plan(String name, ClassOutline outline, Map<String, Edit> plan) {
    List<ClassOutline.Reference> hooked = new ArrayList<>();
    List<Rule> used = new ArrayList<>();
    boolean referenced = false;
    for (ClassOutline.Reference call : outline.references(owners)) {
      if (!call.descriptor.startsWith("(")) {
        continue;
      }
      for (Rule rule : byOwner.getOrDefault(call.owner, Collections.<Rule>emptyList())) {
        if (rule.accepts(call.name, call.descriptor) && !rule.spares(name.replace('/', '.'))) {
          hooked.add(call);
          referenced = referenced || outline.hasHandleTo(call);
          if (!used.contains(rule)) {
            used.add(rule);
          }
        }
      }
    }
    if (!hooked.isEmpty()) {
      for (ClassOutline.Member method : outline.methods(null)) {
        if (outline.mayInvoke(method, hooked, referenced, false)) {
          Edit edit = Edit.of(method, plan);
          edit.callRules.addAll(used);
          edit.callsObjects = outline.mayInvoke(method, hooked, false, true);
        }
      }
    }
  }
}
