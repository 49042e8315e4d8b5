package dev.repeater.model;

import java.util.regex.Pattern;

/**
 * The one rule for naming an app, an environment or a build, shared by the agent and the server.
 */
public final class Names {
  public static final String RULE =
      "1 to 64 letters, digits, dots, dashes or underscores, starting with a letter or digit";

  private static final Pattern SHAPE = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");

  private Names() {}

  public static boolean isValid(String name) {
    return SHAPE.matcher(name).matches();
  }
}
