package dev.repeater.cli.settings;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.repeater.cli.terminal.Failure;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.settings.SettingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that change settings. Each may be repeated, and removals come first. */
final class Edit {
  private static final String AGENTS_OWN = "agent";

  @Option(
      names = "--sample",
      paramLabel = "SAMPLING",
      description =
          "For endpoints with no rule: all, none, a rate such as 30/min, a share such as 5%%, or 'agent' for each agent's own option.")
  @Nullable String sample;

  @Option(
      names = "--rule",
      paramLabel = "PATTERN=SAMPLING",
      description = "Sample these endpoints so, as in 'GET /orders/{id}=5%%'.")
  List<String> rules = new ArrayList<>();

  @Option(names = "--include", paramLabel = "PATTERN", description = "Record only such endpoints.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "PATTERN",
      description = "Never record such endpoints, as in '/admin/**'.")
  List<String> exclude = new ArrayList<>();

  @Option(
      names = "--allow",
      paramLabel = "HOST",
      description = "Let a mocked replay really reach this host, as in cache.test:6379.")
  List<String> allow = new ArrayList<>();

  @Option(names = "--remove-rule", paramLabel = "PATTERN", description = "Undo a --rule.")
  List<String> removeRules = new ArrayList<>();

  @Option(names = "--remove-include", paramLabel = "PATTERN", description = "Undo an --include.")
  List<String> removeInclude = new ArrayList<>();

  @Option(names = "--remove-exclude", paramLabel = "PATTERN", description = "Undo an --exclude.")
  List<String> removeExclude = new ArrayList<>();

  @Option(names = "--remove-allow", paramLabel = "HOST", description = "Undo an --allow.")
  List<String> removeAllow = new ArrayList<>();

  @Option(
      names = "--default-excludes",
      arity = "1",
      paramLabel = "true|false",
      description = "Whether health checks and static files are left out.")
  @Nullable Boolean defaultExcludes;

  boolean isEmpty() {
    return sample == null
        && defaultExcludes == null
        && Stream.of(
                rules,
                include,
                exclude,
                allow,
                removeRules,
                removeInclude,
                removeExclude,
                removeAllow)
            .allMatch(List::isEmpty);
  }

  Document apply(Document to) {
    String sampling =
        sample == null
            ? to.sample()
            : sample.equalsIgnoreCase(AGENTS_OWN)
                ? null
                : read("sample", sample, Sampling::parse).toString();
    return new Document(
        to.format(),
        to.revision(),
        to.frozen(),
        sampling,
        rules(to.endpoints()),
        change("include", to.include(), removeInclude, include, EndpointPattern::parse),
        change("exclude", to.exclude(), removeExclude, exclude, EndpointPattern::parse),
        requireNonNullElse(defaultExcludes, to.defaultExcludes()),
        change("allow", to.allow(), removeAllow, allow, HostPattern::parse));
  }

  private List<Document.Rule> rules(List<Document.Rule> before) {
    Map<String, String> samplings = new HashMap<>();
    before.forEach(rule -> samplings.put(rule.pattern(), rule.sample()));
    List<String> patterns =
        change(
            "rule",
            before.stream().map(Document.Rule::pattern).toList(),
            removeRules,
            List.of(),
            EndpointPattern::parse);
    for (String rule : rules) {
      int equals = rule.lastIndexOf('=');
      if (equals < 0) {
        throw new Failure(
            "--rule: '" + rule + "' has no sampling; write it as 'GET /orders/{id}=5%'");
      }
      EndpointPattern pattern = read("rule", rule.substring(0, equals), EndpointPattern::parse);
      samplings.put(
          pattern.toString(), read("rule", rule.substring(equals + 1), Sampling::parse).toString());
      if (!patterns.contains(pattern.toString())) {
        patterns.add(place(pattern, patterns), pattern.toString());
      }
    }
    return patterns.stream()
        .map(pattern -> new Document.Rule(pattern, requireNonNull(samplings.get(pattern))))
        .toList();
  }

  /** The first rule that matches applies, so a new one goes before any that would hide it. */
  private static int place(EndpointPattern added, List<String> patterns) {
    return IntStream.range(0, patterns.size())
        .filter(i -> covers(patterns.get(i), added.toString()))
        .findFirst()
        .orElse(patterns.size());
  }

  /** Tries an endpoint that stands for all that {@code narrow} chooses. */
  private static boolean covers(String broad, String narrow) {
    String example = narrow.replace("**", "~/~/~").replace("*", "~").replaceFirst("^~", "/~");
    return EndpointPattern.parse(broad).matches(example.contains(" ") ? example : "ANY " + example);
  }

  private static List<String> change(
      String flag,
      List<String> before,
      List<String> removed,
      List<String> added,
      Function<String, ?> parser) {
    List<String> after = new ArrayList<>(before);
    for (String text : removed) {
      if (!after.remove(read("remove-" + flag, text, parser).toString())) {
        throw new Failure(
            "--remove-%s: the settings have no '%s' there; nothing was changed"
                .formatted(flag, text));
      }
    }
    added.forEach(text -> after.add(read(flag, text, parser).toString()));
    return after;
  }

  private static <T> T read(String flag, String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (SettingException e) {
      throw new Failure("--" + flag + ": " + e.getMessage(), e);
    }
  }
}
