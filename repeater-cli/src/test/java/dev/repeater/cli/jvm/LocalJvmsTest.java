package dev.repeater.cli.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LocalJvmsTest {
  @Test
  void aJarKeepsTheSpacesInItsPathAndLosesItsArguments() {
    assertThat(LocalJvms.main("my shop/a.jar secret", List.of("-jar", "my shop/a.jar", "secret")))
        .isEqualTo("my shop/a.jar");
  }

  @Test
  void anArgumentOfTheProgramIsNeverTakenForItsJar() {
    assertThat(LocalJvms.main("shop.Main -jar secret", List.of("shop.Main", "-jar", "secret")))
        .isEqualTo("shop.Main");
  }
}
