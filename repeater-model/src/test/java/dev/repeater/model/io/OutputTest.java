package dev.repeater.model.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class OutputTest {
  @Test
  void aRefusedBufferLetsGoAndIgnoresWhatFollows() {
    AtomicInteger left = new AtomicInteger(1000);
    Output out = new Output(bytes -> left.addAndGet(-bytes) >= 0);
    int frame = out.text("kept so far").beginFrame();

    out.write(new byte[5000], 0, 5000).text("more").signed(1).endFrame(frame);

    assertThat(out.refused()).isTrue();
    assertThat(out.array()).isEmpty();
  }

  @Test
  void aLargeBufferHoldsLittleMoreThanItsData() {
    Output out = new Output();
    for (int i = 0; i < 300; i++) {
      out.write(new byte[8192], 0, 8192);
    }

    assertThat(out.array().length).isBetween(out.size(), out.size() * 5 / 4);
  }
}
