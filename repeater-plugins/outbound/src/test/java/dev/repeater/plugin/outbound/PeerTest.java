package dev.repeater.plugin.outbound;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeerTest {
  @ParameterizedTest
  @CsvSource({
    "Shop.TEST:80, shop.test:80",
    "shop.test, shop.test",
    "[0:0:0:0:0:0:0:1]:80, [::1]:80",
    "[2001:db8:0:0:1:0:0:0%eth0]:80, [2001:db8:0:0:1::]:80",
    "[2001:db8::1]:80, [2001:db8::1]:80"
  })
  void anAddressIsSpelledAsItIsAllowed(String given, String spelled) {
    assertThat(Peer.parse(given)).hasToString(spelled);
  }
}
