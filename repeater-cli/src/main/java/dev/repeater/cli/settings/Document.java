package dev.repeater.cli.settings;

import dev.repeater.cli.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An app's settings as the server reports them. */
record Document(
    int format,
    long revision,
    boolean frozen,
    @Nullable String sample,
    List<Rule> endpoints,
    List<String> include,
    List<String> exclude,
    boolean defaultExcludes,
    List<String> allow) {
  record Rule(String pattern, String sample) {}

  void print(String app, Terminal terminal) {
    terminal.line(
        "Settings of %s, revision %s%s"
            .formatted(app, revision, frozen ? " (frozen: no agent records)" : ""));
    print(
        terminal,
        "sample",
        sample == null ? List.of() : List.of(sample),
        "each agent's own option");
    print(
        terminal,
        "rule",
        endpoints.stream().map(rule -> rule.pattern() + "=" + rule.sample()).toList(),
        "none");
    print(terminal, "include", include, "every endpoint");
    print(terminal, "exclude", exclude, "none");
    print(terminal, "default excludes", List.of(defaultExcludes ? "on" : "off"), "");
    print(terminal, "allow", allow, "none");
  }

  private static void print(Terminal terminal, String name, List<String> values, String otherwise) {
    (values.isEmpty() ? List.of("(" + otherwise + ")") : values)
        .forEach(value -> terminal.line("  %-17s %s".formatted(name, value)));
  }
}
