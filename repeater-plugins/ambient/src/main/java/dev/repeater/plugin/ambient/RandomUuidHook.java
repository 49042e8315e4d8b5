package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.value.Value;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;

/** {@link UUID#randomUUID}. */
final class RandomUuidHook implements Hook {
  @Override
  public void after(Invocation call) {
    UUID real = (UUID) call.result();
    if (real != null) {
      draw(call, "uuid", real, random -> with((random.nextLong() & ~0xF000L) | 0x4000, random));
    }
  }

  static void draw(Invocation call, String source, UUID real, Function<Random, UUID> substitute) {
    Draws draws = Draws.of(call.task());
    Value seen =
        draws.draw(
            source,
            call.callSite(),
            Value.of(real.toString()),
            any -> true,
            random -> Value.of(substitute.apply(random).toString()));
    if (draws.replaying()) {
      call.returns(UUID.fromString(seen.text()));
    }
  }

  /** Completes the upper half of a UUID with a random lower one of the standard variant. */
  static UUID with(long upper, Random random) {
    return new UUID(upper, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }
}
