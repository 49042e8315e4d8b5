package dev.repeater.cli.host;

import dev.repeater.cli.terminal.Failure;
import dev.repeater.model.Names;
import dev.repeater.model.settings.Glob;
import java.util.List;
import java.util.Optional;

/** The JVMs that this machine's owner lets the console record, and as which apps. */
final class AllowList {
  private record Entry(String app, String pattern) {}

  private final List<Entry> entries;

  /** Takes texts of the form APP=PATTERN. */
  AllowList(List<String> texts) {
    entries = texts.stream().map(AllowList::parse).toList();
  }

  private static Entry parse(String text) {
    String[] parts = text.split("=", 2);
    if (parts.length < 2 || parts[1].isBlank()) {
      throw new Failure("--allow '" + text + "' is not APP=PATTERN, such as shop=shop*.jar");
    }
    if (!Names.isValid(parts[0].strip())) {
      throw new Failure("--allow: '%s' cannot name an app; use %s".formatted(parts[0], Names.RULE));
    }
    return new Entry(parts[0].strip(), parts[1].strip());
  }

  /**
   * Returns the app of the first entry that matches. A pattern with no slash ignores the folder.
   */
  Optional<String> app(String main) {
    String file = main.substring(main.lastIndexOf('/') + 1);
    // Else /srv/** would cover /srv/../tmp/other.jar.
    boolean climbs = ("/" + main).contains("/../");
    return entries.stream()
        .filter(
            entry ->
                entry.pattern().contains("/")
                    ? !climbs && Glob.matches(entry.pattern(), main)
                    : Glob.matches(entry.pattern(), file))
        .map(Entry::app)
        .findFirst();
  }
}
