package dev.repeater.cli.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path home;

  @Test
  void theLocalAdminTokenGoesToTheDefaultServerOnly() throws IOException {
    Path data = Files.createDirectories(home.resolve(".repeater/data"));
    Files.writeString(data.resolve("admin.token"), "local\n");
    Settings settings = new Settings(Map.of(), home);

    assertThat(settings.token(settings.server())).isEqualTo("local");
    assertThatThrownBy(() -> settings.token("http://127.0.0.1:7421"))
        .hasMessageContaining("set REPEATER_TOKEN");
  }

  @Test
  void withNoTokenAtAllItSaysToStartAServer() {
    assertThatThrownBy(new Settings(Map.of(), home)::api).hasMessageContaining("repeater server");
  }

  @Test
  void aTokenThatCannotBeAHeaderIsRefusedWithoutBeingRepeated() {
    assertThatThrownBy(new Settings(Map.of(Settings.TOKEN, "secret\nsecond"), home)::api)
        .hasMessageContaining("REPEATER_TOKEN")
        .hasMessageNotContaining("secret");
  }

  @Test
  void theLineEndOfAPastedTokenIsDropped() {
    Settings settings = new Settings(Map.of(Settings.TOKEN, "rpt_1\r\n"), home);

    assertThat(settings.token(Settings.DEFAULT_SERVER)).isEqualTo("rpt_1");
  }

  @Test
  void aTrailingSlashIsDropped() {
    Settings settings = new Settings(Map.of(Settings.SERVER, "http://127.0.0.1:7420/"), home);

    assertThat(settings.server()).isEqualTo(Settings.DEFAULT_SERVER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"localhost:7420", "ftp://a", "http://", "http://a b", "http://a:70000"})
  void aMalformedAddressIsNamed(String address) {
    assertThatThrownBy(new Settings(Map.of(Settings.SERVER, address), home)::server)
        .hasMessageStartingWith("REPEATER_SERVER is not an address");
  }

  @Test
  void aUsersTextStaysOnePartOfATarget() {
    Target target = Target.of("apps", "a/b?c").with("endpoint", "GET /x&y=1").with("after", null);

    assertThat(target).hasToString("/apps/a%2Fb%3Fc?endpoint=GET%20%2Fx%26y%3D1");
  }
}
