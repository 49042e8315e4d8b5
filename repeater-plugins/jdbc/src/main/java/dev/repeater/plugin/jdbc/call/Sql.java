package dev.repeater.plugin.jdbc.call;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;

/** A statement as it is recorded: its text without layout, and what it may do. */
public final class Sql {
  public static final String KIND = "sql";

  private final String operation;
  private final Effect effect;
  private final int placeholders;

  Sql(String operation, Effect effect, int placeholders) {
    this.operation = operation;
    this.effect = effect;
    this.placeholders = placeholders;
  }

  public static Sql parse(String text) {
    return new SqlScanner(text).scan();
  }

  /** Returns a question to the database about itself, which is asked like a statement. */
  public static Sql housekeeping(String question) {
    return new Sql(question, Effect.HOUSEKEEPING, 0);
  }

  public SubCall begin(Task task) {
    return task.begin(KIND, Payload.SQL, operation, effect);
  }

  /** Begins a call that has no parameters, with its request written. */
  public SubCall beginBare(Task task) {
    SubCall call = begin(task);
    call.request().beginObject().field("params").beginList().end().end();
    return call;
  }

  public String operation() {
    return operation;
  }

  public Effect effect() {
    return effect;
  }

  public int placeholders() {
    return placeholders;
  }
}
