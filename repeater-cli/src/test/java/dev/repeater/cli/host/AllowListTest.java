package dev.repeater.cli.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class AllowListTest {
  private final AllowList list =
      new AllowList(List.of("shop=shop*.jar", "bank=/srv/**", "jobs=com.example.jobs.*"));

  @Test
  void aJvmIsNamedByItsJarItsPathOrItsMainClass() {
    assertThat(list.app("/srv/shop-1.2.jar")).contains("shop");
    assertThat(list.app("/srv/a/b.jar")).contains("bank");
    assertThat(list.app("com.example.jobs.Main")).contains("jobs");
  }

  @Test
  void nothingElseIsAllowed() {
    assertThat(List.of("workshop.jar", "shop/vault.jar", "/srv/../tmp/b.jar", ""))
        .allMatch(main -> list.app(main).isEmpty());
    assertThat(new AllowList(List.of()).app("shop.jar")).isEmpty();
  }

  @Test
  void anAppsNameCannotCarryOptions() {
    assertThatThrownBy(() -> new AllowList(List.of("shop,mode=replay=*")))
        .hasMessageContaining("cannot name an app");
    assertThatThrownBy(() -> new AllowList(List.of("shop=")))
        .hasMessageContaining("not APP=PATTERN");
  }

  @Test
  void onlyLoopbackGoesWithoutTls() {
    assertThat(
            List.of("https://a.test", "http://localhost:1", "http://127.0.0.2", "http://[::1]:7"))
        .allMatch(HostCommand::isPrivate);
    assertThat(List.of("http://a.test", "http://127.0.0.1.a.test", "http://10.0.0.1"))
        .noneMatch(HostCommand::isPrivate);
  }
}
