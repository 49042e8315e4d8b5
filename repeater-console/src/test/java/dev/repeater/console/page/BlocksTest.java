package dev.repeater.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.value.Value;
import org.junit.jupiter.api.Test;

class BlocksTest {
  @Test
  void aFilesContentKeepsItsLines() {
    assertThat(Blocks.of(Value.object().with("content", Value.of("a\nb"))))
        .containsExactly(new Block.Code("content", "a\nb"));
  }

  @Test
  void aDifferenceBreaksAfterEachLineAndStillShowsHowItEnds() {
    assertThat(Blocks.differing(Value.of("a\r\nC:\\new"))).isEqualTo("\"a\\r\\n\nC:\\\\new\"");
  }
}
