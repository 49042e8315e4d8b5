package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/**
 * Hooks the generators of ids that keep state between calls: a block of a sequence, a counter, a
 * node's number. Replaying their SQL and their clock would not give the same ids.
 */
public final class IdsPlugin implements Plugin {
  private static final String PACKAGE = "dev.repeater.plugin.ambient.";

  @Override
  public String name() {
    return "ids";
  }

  @Override
  public void declare(Declarations declarations) {
    hook(
        declarations,
        Types.named(
            "org.hibernate.id.enhanced.SequenceStyleGenerator",
            "org.hibernate.id.enhanced.TableGenerator"),
        Methods.named("generate").where(parameters -> parameters.size() == 2),
        "IdHook$HibernateBlocks");
    hook(
        declarations,
        Types.subtypesOf(
            "org.springframework.jdbc.support.incrementer.AbstractColumnMaxValueIncrementer"),
        Methods.named("getNextKey").taking(),
        "IdHook$SpringBlocks");
    hook(
        declarations,
        Types.named(
            "org.hibernate.id.IncrementGenerator",
            "org.hibernate.id.MultipleHiLoPerTableGenerator",
            "org.hibernate.id.SequenceHiLoGenerator",
            "org.hibernate.id.UUIDHexGenerator",
            "org.hibernate.id.uuid.CustomVersionOneStrategy",
            "org.hibernate.id.uuid.UuidVersion6Strategy",
            "org.hibernate.id.uuid.UuidVersion7Strategy"),
        Methods.named("generate", "generateUUID", "generateUuid"),
        "IdHook");
    hook(
        declarations, Types.named("cn.hutool.core.lang.ObjectId"), Methods.named("next"), "IdHook");
    // These clocks are counters too, which a background thread advances.
    hook(
        declarations,
        Types.named(
            "cn.hutool.core.date.SystemClock", "com.baomidou.mybatisplus.core.toolkit.SystemClock"),
        Methods.named("now"),
        "IdHook");
    hook(
        declarations,
        Types.subtypesOf("java.lang.Object"),
        Methods.named("nextId", "getNextId").taking(),
        "IdHook$Synchronized");
  }

  private static void hook(Declarations declarations, Types types, Methods methods, String hook) {
    declarations.hook(When.IN_TASK, types, methods, PACKAGE + hook);
  }
}
