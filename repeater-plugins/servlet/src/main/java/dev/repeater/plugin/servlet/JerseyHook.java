package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Follows Jersey as it matches a request, resource by resource. Each template is joined once, so an
 * unsampled request allocates nothing.
 */
final class JerseyHook implements Hook {
  /** A locator that returns itself matches paths of any depth. */
  private static final int MOST_TEMPLATES = 10_000;

  private static final int LONGEST = 300;
  private static final Object[] NO_ARGUMENTS = {};

  private final Getters getters = new Getters();
  private final Template root = new Template("");
  private final AtomicInteger templates = new AtomicInteger();

  @Override
  public boolean before(Invocation invocation) {
    Strand strand = Shared.EXCHANGES.strand();
    if (!strand.arrived) {
      return false;
    }
    Template matched = strand.matching == null ? root : strand.matching;
    if (invocation.method().equals("setEndpoint")) {
      strand.template = matched.text.isEmpty() ? "/" : matched.text;
    } else {
      Template resource = below(matched, text(invocation.argument(0)));
      strand.matching = below(resource, text(invocation.argument(1)));
    }
    return false;
  }

  private Template below(Template parent, String part) {
    Template known = parent.parts.get(part);
    if (known != null) {
      return known;
    }
    if (templates.get() >= MOST_TEMPLATES || parent.text.length() > LONGEST) {
      return parent;
    }
    String bare = part.replaceAll("^/+|/+$", "");
    Template joined = bare.isEmpty() ? parent : new Template(parent.text + '/' + bare);
    templates.incrementAndGet();
    parent.parts.put(part, joined);
    return joined;
  }

  private String text(@Nullable Object uriTemplate) {
    if (uriTemplate == null) {
      return "";
    }
    try {
      return (String) getters.get(uriTemplate.getClass()).invoke(uriTemplate, NO_ARGUMENTS);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** By reflection, since the plugin is loaded beside the container, which may not see Jersey. */
  private static final class Getters extends ClassValue<Method> {
    @Override
    protected Method computeValue(Class<?> type) {
      try {
        return type.getMethod("getTemplate");
      } catch (NoSuchMethodException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  static final class Template {
    private final String text;
    private final Map<String, Template> parts = new ConcurrentHashMap<>(2);

    private Template(String text) {
      this.text = text;
    }
  }
}
