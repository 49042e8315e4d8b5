package dev.repeater.console.settings;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.text.Lines;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.settings.SettingException;
import dev.repeater.storage.Keywords;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An app's settings as they are stored, shown and sent. Whatever is absent has its default.
 *
 * @param revision in an edit, the revision that it was made from
 * @param frozen absent in an edit that leaves it as it is, so that applying a file from a
 *     repository does not undo a freeze
 */
public record SettingsDocument(
    @Nullable Integer format,
    @Nullable Long revision,
    @Nullable Boolean frozen,
    @Nullable String sample,
    @Nullable List<@Nullable Rule> endpoints,
    @Nullable List<@Nullable String> include,
    @Nullable List<@Nullable String> exclude,
    @Nullable Boolean defaultExcludes,
    @Nullable List<@Nullable String> allow) {
  static final int FORMAT = 1;
  static final int MAX_ENTRIES = 200;

  /** The sampling of the endpoints that a pattern chooses. */
  public record Rule(@Nullable String pattern, @Nullable String sample) {}

  static SettingsDocument of(Settings settings) {
    List<@Nullable Rule> rules = new ArrayList<>();
    settings
        .endpoints()
        .forEach(
            rule -> rules.add(new Rule(rule.pattern().toString(), rule.sampling().toString())));
    Sampling sample = settings.sample();
    return new SettingsDocument(
        FORMAT,
        settings.revision(),
        settings.frozen(),
        sample == null ? null : sample.toString(),
        rules,
        texts(settings.include()),
        texts(settings.exclude()),
        settings.defaultExcludes(),
        texts(settings.allow()));
  }

  /** Returns the settings that this describes, or fails with a 400 that names the field. */
  Settings parse(long asRevision, boolean asFrozen) {
    if (format != null && format != FORMAT) {
      throw Refuse.invalid(
          "The settings have format %d, and this server reads format %d."
              .formatted(format, FORMAT));
    }
    return Settings.builder()
        .revision(asRevision)
        .frozen(asFrozen)
        .sample(sample == null ? null : read("sample", sample, Sampling::parse))
        .endpoints(rules())
        .include(readAll("include", include, EndpointPattern::parse))
        .exclude(readAll("exclude", exclude, EndpointPattern::parse))
        .defaultExcludes(requireNonNullElse(defaultExcludes, true))
        .allow(readAll("allow", allow, HostPattern::parse))
        .build();
  }

  private List<EndpointRule> rules() {
    if (endpoints == null) {
      return List.of();
    }
    requireFew("endpoints", endpoints.size());
    Map<String, EndpointRule> rules = new LinkedHashMap<>();
    for (int i = 0; i < endpoints.size(); i++) {
      String field = "endpoints[" + i + "]";
      Rule given = requireNonNullElse(endpoints.get(i), new Rule(null, null));
      EndpointRule rule =
          new EndpointRule(
              read(field + ".pattern", given.pattern(), EndpointPattern::parse),
              read(field + ".sample", given.sample(), Sampling::parse));
      if (rules.putIfAbsent(rule.pattern().toString(), rule) != null) {
        throw Refuse.invalid(
            "%s: '%s' has a rule already; keep one of the two.".formatted(field, rule.pattern()));
      }
    }
    return List.copyOf(rules.values());
  }

  private static <T> List<T> readAll(
      String field, @Nullable List<@Nullable String> texts, Function<String, T> parser) {
    if (texts == null) {
      return List.of();
    }
    requireFew(field, texts.size());
    Map<String, T> distinct = new LinkedHashMap<>();
    for (int i = 0; i < texts.size(); i++) {
      T parsed = read(field + "[" + i + "]", texts.get(i), parser);
      distinct.putIfAbsent(parsed.toString(), parsed);
    }
    return List.copyOf(distinct.values());
  }

  private static <T> T read(String field, @Nullable String text, Function<String, T> parser) {
    if (text == null) {
      throw Refuse.invalid(field + " has no value.");
    }
    // Pasted from a page or a document, these would leave an exclusion that never matches.
    String visible =
        Normalizer.normalize(Lines.plain(text), Normalizer.Form.NFC).replaceAll("\\p{Zs}", " ");
    try {
      return parser.apply(Keywords.clip(visible));
    } catch (SettingException e) {
      throw Refuse.invalid(field + ": " + e.getMessage() + ".");
    }
  }

  private static void requireFew(String field, int size) {
    if (size > MAX_ENTRIES) {
      throw Refuse.invalid(
          "%s has %d entries, and may have %d; cover several with one wildcard."
              .formatted(field, size, MAX_ENTRIES));
    }
  }

  private static List<@Nullable String> texts(List<?> patterns) {
    List<@Nullable String> texts = new ArrayList<>();
    patterns.forEach(pattern -> texts.add(pattern.toString()));
    return texts;
  }
}
