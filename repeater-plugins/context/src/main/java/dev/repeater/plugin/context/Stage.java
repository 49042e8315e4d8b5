package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.OwnFrames;
import dev.repeater.agent.api.Task;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The task of one stage of a future. It ends when the stage has run, or is known not to. */
final class Stage {
  private final Agent agent;
  private final Task task;
  private volatile boolean started;

  Stage(Agent agent, Task task) {
    this.agent = agent;
    this.task = task;
  }

  /** Wraps the stage's function, which only the future itself ever sees again. */
  @SuppressWarnings("unchecked")
  Object around(Object function, String type) {
    switch (type) {
      case "java.util.function.Function":
        Function<Object, Object> one = (Function<Object, Object>) function;
        return (Function<Object, @Nullable Object>) a -> call(() -> one.apply(a));
      case "java.util.function.BiFunction":
        BiFunction<Object, Object, Object> two = (BiFunction<Object, Object, Object>) function;
        return (BiFunction<Object, Object, @Nullable Object>) (a, b) -> call(() -> two.apply(a, b));
      case "java.util.function.Supplier":
        return (Supplier<@Nullable Object>) () -> call((Supplier<?>) function);
      case "java.util.function.Consumer":
        return (Consumer<Object>) a -> run(() -> ((Consumer<Object>) function).accept(a));
      case "java.util.function.BiConsumer":
        return (BiConsumer<Object, Object>)
            (a, b) -> run(() -> ((BiConsumer<Object, Object>) function).accept(a, b));
      default:
        return (Runnable) () -> run((Runnable) function);
    }
  }

  boolean started() {
    return started;
  }

  /** The stage's future is done; if its function has not started, it was passed over. */
  void settled() {
    if (!started) {
      task.end();
    }
  }

  private void run(Runnable body) {
    call(
        () -> {
          body.run();
          return this;
        });
  }

  private @Nullable Object call(Supplier<?> body) {
    started = true;
    Task previous = agent.enter(task);
    try {
      return body.get();
    } catch (Throwable thrown) {
      OwnFrames.removeFrom(thrown);
      throw thrown;
    } finally {
      agent.enter(previous);
      task.end();
    }
  }
}
