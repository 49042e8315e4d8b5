package dev.repeater.plugin.mybatis;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Labels SQL calls with their statement's id, and has the second-level cache replay. */
public final class MyBatisPlugin implements Plugin {
  private static final String HOOKS = "dev.repeater.plugin.mybatis.";
  private static final String STATEMENT = "org.apache.ibatis.mapping.MappedStatement";

  @Override
  public String name() {
    return "mybatis";
  }

  @Override
  public void declare(Declarations declarations) {
    declarations.library(STATEMENT);
    declarations.hook(
        When.IN_TASK,
        Types.subtypesOf("org.apache.ibatis.executor.BaseExecutor"),
        Methods.named("doQuery", "doQueryCursor", "doUpdate")
            .where(parameters -> parameters.indexOf(STATEMENT) == 0),
        HOOKS + "LabelHook");
    declarations.hook(
        When.IN_TASK,
        Types.named("org.apache.ibatis.cache.TransactionalCacheManager"),
        Methods.named("getObject", "putObject", "clear", "commit", "rollback"),
        HOOKS + (declarations.replaying() ? "CacheReplayHook" : "CacheRecordHook"));
  }
}
