package dev.repeater.agent.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FirstsTest {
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
