package dev.repeater.agent.core.weave;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.function.Consumer;

/** Hooks made of lambdas. */
final class Hooks {
  private Hooks() {}

  static Hook before(Consumer<Invocation> before) {
    return around(before, call -> {});
  }

  static Hook after(Consumer<Invocation> after) {
    return around(call -> {}, after);
  }

  static Hook around(Consumer<Invocation> before, Consumer<Invocation> after) {
    return new Hook() {
      @Override
      public boolean before(Invocation call) {
        before.accept(call);
        return true;
      }

      @Override
      public void after(Invocation call) {
        after.accept(call);
      }
    };
  }
}
