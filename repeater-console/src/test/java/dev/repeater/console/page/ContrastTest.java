package dev.repeater.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ContrastTest {
  private static final String SAME = "x".repeat(40);

  @Test
  void theStretchThatDiffersIsSetApartInWholeCharacters() {
    assertThat(Contrast.of(SAME + "😀!", SAME + "😁!")).isEqualTo(new Contrast(SAME, "😀", "!"));
    assertThat(Contrast.of(SAME + "x", SAME)).isEqualTo(new Contrast(SAME, "x", ""));
  }

  @Test
  void aLongCommonBeginningIsCut() {
    String same = SAME.repeat(20);
    assertThat(Contrast.of(same + "a", same + "b").before()).startsWith("…").hasSizeLessThan(200);
  }

  @Test
  void shortAndUnrelatedTextsAreLeftWhole() {
    assertThat(Contrast.of("50.00", "54.90").changed()).isEmpty();
    assertThat(Contrast.of(SAME, "y".repeat(40)).changed()).isEmpty();
  }
}
