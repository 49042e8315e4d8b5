package dev.repeater.agent.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.core.option.OptionException;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.value.Value;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SamplerTest {
  private static final long MILLISECOND = 1_000_000;

  @Test
  void aHotEndpointGetsItsQuotaAndLeavesARareOneItsOwn() throws OptionException {
    Sampler sampler = new Sampler(Sampling.parse("10/min"), 0);

    long[] weights =
        LongStream.rangeClosed(0, 60_000)
            .map(ms -> sampler.weight("hot", ms * MILLISECOND))
            .filter(weight -> weight > 0)
            .toArray();

    assertThat(weights).hasSize(Firsts.PER_ENDPOINT + 10).startsWith(1, 1, 1, 1, 1).endsWith(6000);
    assertThat(LongStream.of(weights).sum()).isEqualTo(60_001);
    assertThat(sampler.weight("rare", 60_000 * MILLISECOND)).isEqualTo(1);
  }

  @Test
  void endlessNewEndpointsAreCapped() throws OptionException {
    Sampler sampler = new Sampler(Sampling.parse("10/min"), 0);

    assertThat(LongStream.range(0, 50_000).filter(i -> sampler.weight("/" + i, 0) > 0))
        .hasSize(200);
  }

  @Test
  void allKeepsEveryCallAndNoneKeepsNone() {
    Sampler all = new Sampler(Sampling.ALL, 0);

    assertThat(LongStream.range(0, 1000).map(i -> all.weight("same", 0)).sum()).isEqualTo(1000);
    assertThat(new Sampler(Sampling.NONE, 0).weight("new", 0)).isZero();
  }

  @Test
  void theFirstOfAnEndpointAndOfAnOperationAreMarked() {
    Firsts firsts = new Firsts();
    Call query = Call.builder("sql", "select 1", Payload.of(Payload.SQL, Value.NULL)).build();

    assertThat(LongStream.range(0, 7).mapToObj(i -> firsts.isFirst("a", List.of())))
        .containsExactly(true, true, true, true, true, false, false);
    assertThat(firsts.isFirst("a", List.of(query))).isTrue();
    assertThat(firsts.isFirst("a", List.of(query))).isFalse();

    LongStream.range(0, 7).forEach(i -> firsts.isFirst("b", List.of()));
    assertThat(firsts.isFirst("b", List.of(query))).as("new to this endpoint").isTrue();
  }
}
