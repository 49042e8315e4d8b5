package dev.repeater.plugin.mybatis;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.Objects;
import org.apache.ibatis.mapping.MappedStatement;

/** Labels the SQL that a mapped statement runs, or adds to a batch. */
final class LabelHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    MappedStatement statement = (MappedStatement) invocation.argument(0);
    if (statement == null) {
      return false;
    }
    invocation.keep(invocation.task().label(statement.getId()));
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    invocation.task().label((String) Objects.requireNonNull(invocation.kept()));
  }
}
