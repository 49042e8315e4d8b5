package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/**
 * Hooks the walks through collections whose order is chance: it follows identity hashes, or the
 * salt that each JVM picks for {@code Set.of} and {@code Map.of}.
 */
public final class OrderPlugin implements Plugin {
  private static final String HOOK = "dev.repeater.plugin.ambient.OrderHook";

  @Override
  public String name() {
    return "order";
  }

  @Override
  public void declare(Declarations declarations) {
    // Each walk must meet one hook only, so a method that calls another of these is left out.
    declarations.hook(
        When.IN_TASK,
        Types.named(
            "java.util.HashMap",
            "java.util.HashMap$EntrySet",
            "java.util.HashMap$KeySet",
            "java.util.ImmutableCollections$MapN$1",
            "java.util.ImmutableCollections$Set12"),
        Methods.named("iterator", "spliterator", "forEach", "toArray"),
        HOOK);
    declarations.hook(
        When.IN_TASK,
        Types.named("java.util.HashSet"),
        Methods.named("spliterator", "toArray"),
        HOOK);
    declarations.hook(
        When.IN_TASK,
        Types.named("java.util.ImmutableCollections$SetN"),
        Methods.named("iterator"),
        HOOK);
  }
}
