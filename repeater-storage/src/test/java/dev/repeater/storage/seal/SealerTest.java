package dev.repeater.storage.seal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.model.io.FormatException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SealerTest {
  private final PayloadKey key = PayloadKey.generate();
  private final Sealer sealer = new Sealer(key);
  private final byte[] plain = "card 4111 1111 1111 1111".getBytes(ISO_8859_1);
  private final Sealed sealed = sealer.seal("shop", "r1", plain);

  @Test
  void theHeaderIsReadWithoutTheKeyAndTheContentOnlyWithIt() {
    Sealed read = Sealed.read(sealed.bytes());

    assertThat(read)
        .extracting(Sealed::app, Sealed::id, Sealed::keyId)
        .containsExactly("shop", "r1", key.id());
    assertThat(new String(read.bytes(), ISO_8859_1)).doesNotContain("4111");
    assertThat(new Sealer(PayloadKey.parse(key.export())).open(read)).isEqualTo(plain);
  }

  @Test
  void nothingIsSealedToTheSameBytesTwice() {
    assertThat(sealer.seal("shop", "r1", plain).bytes()).isNotEqualTo(sealed.bytes());
  }

  @Test
  void anEmptyPayloadComesBack() {
    assertThat(sealer.open(sealer.seal("shop", "r1", new byte[0]))).isEmpty();
  }

  @Test
  void everyChangedByteAndEveryCutIsNoticed() {
    for (int at = 0; at < sealed.bytes().length; at++) {
      byte[] changed = sealed.bytes().clone();
      changed[at] ^= 1;
      byte[] cut = Arrays.copyOf(sealed.bytes(), at);
      assertThatThrownBy(() -> sealer.open(Sealed.read(changed)))
          .isInstanceOf(FormatException.class);
      assertThatThrownBy(() -> sealer.open(Sealed.read(cut))).isInstanceOf(FormatException.class);
    }
    assertThat(sealer.open(sealed)).isEqualTo(plain);
  }

  @Test
  void anotherKeyIsToldWhichOneItNeeds() {
    assertThatThrownBy(() -> new Sealer(PayloadKey.generate()).open(sealed))
        .hasMessageContaining("sealed with the key " + key.id());
  }

  @Test
  void aNewerVersionAsksForAnUpgrade() {
    assertThatThrownBy(() -> Sealed.read(new byte[] {2})).hasMessageContaining("upgrade Repeater");
  }
}
