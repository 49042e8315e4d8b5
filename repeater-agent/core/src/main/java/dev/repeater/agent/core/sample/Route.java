package dev.repeater.agent.core.sample;

import org.jspecify.annotations.Nullable;

/**
 * The endpoints that one method and one shape of path have led to. There are several where a router
 * goes by more than the shape, as with {@code {id:\d+}} beside {@code {name}}.
 */
final class Route {
  private static final int MOST_TEMPLATES = 16;
  private static final int MOST_WORDS = 32;

  final String method;

  /** Whether a router's template gave the shape, rather than the look of a path. */
  volatile boolean declared;

  final boolean catchAll;

  private volatile Endpoint likely;
  private volatile Template[] templates = new Template[0];

  /** Hashes of the words that have stood for its variables. A race only costs a probe. */
  private final int[] words = new int[MOST_WORDS];

  Route(String method, boolean declared, boolean catchAll, Endpoint endpoint) {
    this.method = method;
    this.declared = declared;
    this.catchAll = catchAll;
    likely = endpoint;
  }

  /** Returns where the last call led. */
  Endpoint likely() {
    return likely;
  }

  /** Returns the endpoint of a template that is known here, and expects it next. */
  @Nullable Endpoint confirm(String prefix, String template) {
    for (Template known : templates) {
      if (known.text.equals(template) && known.prefix.equals(prefix)) {
        if (likely != known.endpoint) {
          likely = known.endpoint;
        }
        return known.endpoint;
      }
    }
    return null;
  }

  void add(String prefix, String template, Endpoint endpoint) {
    if (confirm(prefix, template) == null && templates.length < MOST_TEMPLATES) {
      templates = Node.with(templates, new Template(prefix, template, endpoint));
      likely = endpoint;
    }
  }

  /**
   * Returns whether a word where a variable stands may yet prove to be a route of its own, as
   * {@code /users/me} beside {@code /users/{name}}. After many it is clear that they are values.
   */
  boolean isNew(int word) {
    for (int i = 0; word != 0 && i < words.length && words[i] != word; i++) {
      if (words[i] == 0) {
        words[i] = word;
        return true;
      }
    }
    return false;
  }

  private static final class Template {
    final String prefix;
    final String text;
    final Endpoint endpoint;

    Template(String prefix, String text, Endpoint endpoint) {
      this.prefix = prefix;
      this.text = text;
      this.endpoint = endpoint;
    }
  }
}
