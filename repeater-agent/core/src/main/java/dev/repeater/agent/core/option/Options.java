package dev.repeater.agent.core.option;

import dev.repeater.model.Names;
import dev.repeater.model.link.Mode;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.settings.SettingException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The checked options of one agent. */
public final class Options {
  private final Map<Option, String> values;
  private final String app;
  private final String environment;
  private final @Nullable String build;
  private final Mode mode;
  private final Sampling sampling;
  private final List<EndpointPattern> include;
  private final List<EndpointPattern> exclude;
  private final boolean defaultExcludes;
  private final boolean standby;
  private final List<HostPattern> allow = new ArrayList<>();
  private final URI server;
  private final String token;

  private Options(Map<Option, String> values, Map<Option, List<String>> repeated)
      throws OptionException {
    this.values = values;
    app = name(values, Option.APP);
    environment = name(values, Option.ENV);
    build = values.containsKey(Option.BUILD) ? name(values, Option.BUILD) : null;
    mode = choice(values, Option.MODE, "record", "replay") ? Mode.RECORD : Mode.REPLAY;
    try {
      sampling = Sampling.parse(required(values, Option.SAMPLE));
    } catch (SettingException e) {
      throw new OptionException("sample: " + e.getMessage() + ".");
    }
    include = patterns(repeated, Option.INCLUDE);
    exclude = patterns(repeated, Option.EXCLUDE);
    for (String host : each(repeated, Option.ALLOW)) {
      try {
        allow.add(HostPattern.parse(host));
      } catch (SettingException e) {
        throw new OptionException("allow: " + e.getMessage() + ".");
      }
    }
    defaultExcludes = choice(values, Option.DEFAULT_EXCLUDES, "true", "false");
    standby = choice(values, Option.STANDBY, "true", "false");
    if (standby && mode == Mode.REPLAY) {
      throw new OptionException("standby is for mode=record; a replaying agent takes no orders.");
    }
    server =
        server(required(values, Option.SERVER), choice(values, Option.PLAINTEXT, "true", "false"));
    String port = values.get(Option.PORT);
    if (port != null && !(port.matches("[1-9][0-9]{0,4}") && Integer.parseInt(port) < 65536)) {
      throw new OptionException("port=" + port + " is not a port number.");
    }
    token = required(values, Option.TOKEN);
    if (!token.matches("[!-~]+")) {
      throw new OptionException("the token holds a space or a character that no token has.");
    }
  }

  /** Reads {@code name=value,name=value}; the variables stand in for options that are not given. */
  public static Options parse(@Nullable String arguments, Map<String, String> variables)
      throws OptionException {
    Map<Option, List<String>> repeated = new EnumMap<>(Option.class);
    Map<Option, String> values = given(arguments == null ? "" : arguments, repeated);
    for (Option option : Option.values()) {
      String variable = option.variable == null ? null : variables.get(option.variable);
      String value =
          variable == null || variable.trim().isEmpty() ? option.fallback : variable.trim();
      if (value != null) {
        values.putIfAbsent(option, value);
      }
    }
    return new Options(values, repeated);
  }

  /** Returns the single options, and adds the repeatable ones to {@code repeated}. */
  private static Map<Option, String> given(String arguments, Map<Option, List<String>> repeated)
      throws OptionException {
    Map<Option, String> values = new EnumMap<>(Option.class);
    int position = 0;
    for (String pair : arguments.split(",", -1)) {
      position++;
      if (pair.trim().isEmpty()) {
        continue;
      }
      int equals = pair.indexOf('=');
      if (equals < 0) {
        // It is not quoted, since it may be a token that lost its name.
        throw new OptionException(
            "option number " + position + " has no '='; write options as app=NAME,mode=record.");
      }
      Option option = option(pair.substring(0, equals).trim());
      String value = pair.substring(equals + 1).trim();
      if (value.isEmpty()) {
        throw new OptionException("the option " + option.key() + " has no value.");
      }
      if (option != Option.TOKEN && value.indexOf('=') >= 0) {
        // It is not quoted, since what follows a wrong separator could be the token.
        throw new OptionException(
            "the value of " + option.key() + " holds '='; separate options with commas.");
      }
      if (option.repeatable) {
        List<String> all = new ArrayList<>(each(repeated, option));
        all.add(value);
        repeated.put(option, all);
      } else if (values.put(option, value) != null) {
        throw new OptionException("the option " + option.key() + " is given twice.");
      }
    }
    return values;
  }

  private static List<String> each(Map<Option, List<String>> repeated, Option option) {
    return repeated.getOrDefault(option, Collections.emptyList());
  }

  private static List<EndpointPattern> patterns(Map<Option, List<String>> repeated, Option option)
      throws OptionException {
    List<EndpointPattern> patterns = new ArrayList<>();
    for (String text : each(repeated, option)) {
      try {
        patterns.add(EndpointPattern.parse(text));
      } catch (SettingException e) {
        throw new OptionException(option.key() + ": " + e.getMessage() + ".");
      }
    }
    return patterns;
  }

  private static Option option(String key) throws OptionException {
    StringJoiner known = new StringJoiner(", ");
    for (Option option : Option.values()) {
      if (option.key().equalsIgnoreCase(key)) {
        return option;
      }
      known.add(option.key());
    }
    throw new OptionException("there is no option '" + key + "'; the options are " + known + ".");
  }

  private static String required(Map<Option, String> values, Option option) throws OptionException {
    String value = values.get(option);
    if (value != null) {
      return value;
    }
    throw new OptionException(
        option.variable != null
            ? "there is no " + option.key() + "; set " + option.variable + "."
            : "the option app is missing; use -javaagent:repeater-agent.jar=app=NAME.");
  }

  private static String name(Map<Option, String> values, Option option) throws OptionException {
    String value = required(values, option);
    if (!Names.isValid(value)) {
      throw new OptionException(
          option.key() + "=" + value + " is not a name; use " + Names.RULE + ".");
    }
    return value;
  }

  /** Returns whether the value is the first of the two that are allowed. */
  private static boolean choice(
      Map<Option, String> values, Option option, String first, String second)
      throws OptionException {
    String value = required(values, option);
    if (!value.equalsIgnoreCase(first) && !value.equalsIgnoreCase(second)) {
      throw new OptionException(option.key() + " must be " + first + " or " + second + ".");
    }
    return value.equalsIgnoreCase(first);
  }

  private static URI server(String text, boolean plaintext) throws OptionException {
    URI uri = address(text);
    if (uri == null) {
      throw new OptionException(
          "the server's address is not understood; write it as https://HOST:PORT.");
    }
    String host = uri.getHost().toLowerCase(Locale.ROOT);
    boolean loopback = host.matches("localhost|\\[::1]|127(\\.[0-9]{1,3}){3}");
    if (!loopback && !plaintext && uri.getScheme().equalsIgnoreCase("http")) {
      throw new OptionException(
          "traffic would go to " + host + " unencrypted; use https://, or add plaintext=true.");
    }
    return uri;
  }

  private static @Nullable URI address(String text) {
    try {
      URI uri = new URI(text.replaceFirst("/+$", ""));
      boolean web = String.valueOf(uri.getScheme()).matches("(?i)https?");
      boolean plain = uri.getUserInfo() == null && uri.getQuery() == null;
      return web && plain && uri.getHost() != null && uri.getPort() < 65536 ? uri : null;
    } catch (URISyntaxException e) {
      return null;
    }
  }

  public String app() {
    return app;
  }

  public String environment() {
    return environment;
  }

  public @Nullable String build() {
    return build;
  }

  public boolean standby() {
    return standby;
  }

  public Mode mode() {
    return mode;
  }

  public Sampling sampling() {
    return sampling;
  }

  public List<EndpointPattern> include() {
    return include;
  }

  public List<EndpointPattern> exclude() {
    return exclude;
  }

  public List<HostPattern> allow() {
    return allow;
  }

  public boolean defaultExcludes() {
    return defaultExcludes;
  }

  /** Returns an http or https address with no slash at its end. */
  public URI server() {
    return server;
  }

  public String token() {
    return token;
  }

  /** Returns any option but the token, which is no business of a plugin's. */
  public @Nullable String forPlugin(String key) {
    for (Option option : Option.values()) {
      if (option != Option.TOKEN && option.key().equals(key)) {
        return values.get(option);
      }
    }
    return null;
  }
}
