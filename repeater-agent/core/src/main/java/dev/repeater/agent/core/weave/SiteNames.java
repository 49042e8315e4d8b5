package dev.repeater.agent.core.weave;

/** Names a calling method so that the name survives a rebuild, which renumbers generated parts. */
final class SiteNames {
  /** Stands for the number of an anonymous or local class. */
  static final char NUMBER = '#';

  /** Ends the name of a class that was generated from another. */
  static final String GENERATED = "$$";

  private SiteNames() {}

  static String of(String internalClassName, String method) {
    return className(internalClassName.replace('/', '.')) + '.' + methodName(method);
  }

  private static String className(String name) {
    int generated = name.indexOf(GENERATED);
    String kept = generated < 0 ? name : name.substring(0, generated + GENERATED.length());
    StringBuilder plain = new StringBuilder(kept.length());
    char last = ' ';
    for (int i = 0; i < kept.length(); i++) {
      char c = kept.charAt(i);
      if (!Character.isDigit(c) || (last != '$' && last != NUMBER)) {
        last = c;
        plain.append(c);
      } else if (last == '$') {
        last = NUMBER;
        plain.append(NUMBER);
      }
    }
    return plain.toString();
  }

  /**
   * Java has {@code lambda$place$3}, Scala {@code $anonfun$place$3}, Kotlin {@code place$lambda}.
   */
  private static String methodName(String method) {
    String name = method;
    if (name.startsWith("lambda$") || name.startsWith("$anonfun$")) {
      name = name.substring(name.indexOf('$', 1) + 1);
    }
    int suffix = name.indexOf('$', 1);
    name = suffix < 0 ? name : name.substring(0, suffix);
    if (name.isEmpty() || Character.isDigit(name.charAt(0))) {
      return "lambda";
    }
    return name.equals("new") ? "<init>" : name.equals("static") ? "<clinit>" : name;
  }
}
