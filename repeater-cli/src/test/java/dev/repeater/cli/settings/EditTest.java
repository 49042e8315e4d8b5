package dev.repeater.cli.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class EditTest {
  private static final Document EMPTY =
      new Document(1, 0, false, null, List.of(), List.of(), List.of(), true, List.of());

  private static Document edit(Document before, String... flags) {
    return CommandLine.populateCommand(new Edit(), flags).apply(before);
  }

  @Test
  void aRuleGoesBeforeAnyThatWouldHideItAndReplacesItsOwn() {
    Document first = edit(EMPTY, "--rule=/orders/*=1%", "--rule=/orders/**=2%", "--rule=/**=3%");
    Document second =
        edit(first, "--rule=get /orders/{id}=all", "--rule=/orders/**=none", "--rule=/cart=4%");

    assertThat(second.endpoints())
        .map(rule -> rule.pattern() + "=" + rule.sample())
        .containsExactly(
            "GET /orders/{id}=all", "/orders/*=1%", "/orders/**=none", "/cart=4%", "/**=3%");
  }

  @Test
  void anEntryIsRemovedInAnySpellingAndOneThatIsNotThereIsAnError() {
    Document before = edit(EMPTY, "--exclude=POST /login", "--exclude=/a,b", "--sample=5%");

    assertThat(edit(before, "--remove-exclude=post  /login").exclude()).containsExactly("/a,b");
    assertThat(edit(before, "--sample=agent").sample()).isNull();
    assertThatThrownBy(() -> edit(before, "--remove-exclude=/login"))
        .hasMessageContaining("have no '/login'");
    assertThatThrownBy(() -> edit(before, "--rule=/a")).hasMessageContaining("has no sampling");
  }
}
