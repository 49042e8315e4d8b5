package dev.repeater.console.page;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.settings.SettingsDocument;
import dev.repeater.model.link.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settings as they are typed, one entry to a line. A form that is refused comes back as it was. */
public record SettingsForm(
    long revision,
    String sample,
    String endpoints,
    String include,
    String exclude,
    boolean defaultExcludes,
    String allow) {
  static SettingsForm of(Settings settings) {
    return new SettingsForm(
        settings.revision(),
        Objects.toString(settings.sample(), ""),
        text(
            settings.endpoints().stream()
                .map(rule -> rule.pattern() + " = " + rule.sampling())
                .toList()),
        text(settings.include()),
        text(settings.exclude()),
        settings.defaultExcludes(),
        text(settings.allow()));
  }

  SettingsDocument document() {
    List<SettingsDocument.@Nullable Rule> rules = new ArrayList<>();
    endpoints.lines().filter(line -> !line.isBlank()).forEach(line -> rules.add(rule(line)));
    return new SettingsDocument(
        null,
        revision,
        null,
        sample.isBlank() ? null : sample,
        rules,
        lines(include),
        lines(exclude),
        defaultExcludes,
        lines(allow));
  }

  private static SettingsDocument.Rule rule(String line) {
    int equals = line.lastIndexOf('=');
    if (equals < 0) {
      throw Refuse.invalid(
          "endpoints: '%.300s' has no sampling; write it as GET /orders/{id} = 5%%."
              .formatted(line));
    }
    return new SettingsDocument.Rule(
        line.substring(0, equals).strip(), line.substring(equals + 1).strip());
  }

  private static List<@Nullable String> lines(String text) {
    List<@Nullable String> lines = new ArrayList<>();
    text.lines().filter(line -> !line.isBlank()).forEach(lines::add);
    return lines;
  }

  private static String text(List<?> entries) {
    return entries.stream().map(Object::toString).collect(Collectors.joining("\n"));
  }
}
