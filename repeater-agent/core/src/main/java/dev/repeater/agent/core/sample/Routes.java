package dev.repeater.agent.core.sample;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What served calls have taught about the application's paths, so that the next call's endpoint is
 * known as it arrives. Only learning takes a lock.
 */
final class Routes {
  static final int MOST_WORDS = 50;

  /** The first segment is seldom a value, and an old application has many pages there. */
  private static final int MOST_FIRST_WORDS = 200;

  /** A filter that redirects or refuses does so for whatever path a crawler makes up. */
  private static final int MOST_DOUBTFUL = 50;

  /** Leaves the other endpoints to templates. */
  private static final int MOST_INFERRED = Sampler.MOST_ENDPOINTS / 2;

  private static final int MOST_NODES = 4 * Sampler.MOST_ENDPOINTS;
  private static final int MOST_SEGMENTS = 12;
  private static final int LONGEST_METHOD = 16;

  private final Endpoints endpoints;
  private final Node root = new Node("");
  private volatile int nodes;
  private volatile int inferred;
  private volatile int doubtful;

  Routes(Endpoints endpoints) {
    this.endpoints = endpoints;
  }

  @Nullable Route find(Address address, Search search) {
    return search.find(root, address);
  }

  /** Returns the endpoint of a router's template, or null if there is no room for it. */
  @Nullable Endpoint declare(Address address, String prefix, String template) {
    String slash = template.isEmpty() || template.startsWith("/") ? "" : "/";
    String whole = address.context + prefix + slash + template;
    Endpoint endpoint =
        endpoints.of(address.method, address.context, whole.isEmpty() ? "/" : whole);
    if (endpoint == null || nodes >= MOST_NODES) {
      return endpoint;
    }
    synchronized (this) {
      List<String> pattern = split(whole);
      if (fits(pattern, split(address.path))) {
        boolean catchAll = !pattern.isEmpty() && isRest(pattern.get(pattern.size() - 1));
        plant(follow(pattern), new Route(address.method, true, catchAll, endpoint));
      } else {
        // The call was forwarded, or the router is more lenient than its template looks.
        plant(
            shape(address, new StringBuilder()), new Route(address.method, false, false, endpoint));
      }
      Search search = new Search();
      Route route = find(address, search);
      if (route != null) {
        route.add(prefix, template, endpoint);
        route.isNew(search.words);
      }
    }
    return endpoint;
  }

  /**
   * Returns an endpoint named after the look of a path, or null if there is no room for it.
   *
   * @param sure whether the answer shows that the application has such a path
   */
  @Nullable Endpoint infer(Address address, boolean sure) {
    if (nodes >= MOST_NODES
        || inferred >= MOST_INFERRED
        || endpoints.isFull()
        || address.method.length() > LONGEST_METHOD
        || (!sure && doubtful >= MOST_DOUBTFUL)) {
      return null;
    }
    synchronized (this) {
      StringBuilder name = new StringBuilder();
      Node node = shape(address, name);
      Endpoint endpoint = endpoints.of(address.method, address.context, name.toString());
      if (endpoint != null && plant(node, new Route(address.method, false, false, endpoint))) {
        inferred = inferred + 1;
        doubtful = doubtful + (sure ? 0 : 1);
      }
      return endpoint;
    }
  }

  private static boolean plant(Node node, Route route) {
    Route planted = node.route(route.method);
    if (planted == null) {
      node.add(route);
    } else if (route.declared) {
      planted.declared = true;
    }
    return planted == null;
  }

  private Node follow(List<String> pattern) {
    Node node = root;
    for (String segment : pattern) {
      node = isRest(segment) ? rest(node) : isWild(segment) ? variable(node) : word(node, segment);
      node.declared = true;
    }
    return node;
  }

  /** Follows a path with a variable for each segment that is, or must be taken for, a value. */
  private Node shape(Address address, StringBuilder name) {
    Node node = root;
    List<String> segments = split(address.path);
    int context = split(address.context).size();
    for (int depth = 0; depth < segments.size(); depth++) {
      String segment = segments.get(depth);
      if (depth == MOST_SEGMENTS) {
        name.append("/**");
        return rest(node);
      }
      boolean word =
          depth < context
              || isWord(node, segment, depth == context ? MOST_FIRST_WORDS : MOST_WORDS);
      name.append('/').append(word ? segment : "{id}");
      node = word ? word(node, segment) : variable(node);
      node.declared |= depth < context;
    }
    name.append(segments.isEmpty() ? "/" : "");
    return node;
  }

  private static boolean isWord(Node parent, String segment, int most) {
    if (parent.child(segment, 0, segment.length()) != null) {
      return true;
    }
    if (parent.collapsed || Segments.looksLikeValue(segment, 0, segment.length())) {
      return false;
    }
    if (parent.undeclaredWords() >= most) {
      parent.collapse();
    }
    return !parent.collapsed;
  }

  private Node word(Node parent, String segment) {
    Node child = parent.child(segment, 0, segment.length());
    return child != null ? child : counted(parent.add(segment));
  }

  private Node variable(Node parent) {
    Node child = parent.variable;
    if (child == null) {
      child = counted(new Node(""));
      parent.variable = child;
    }
    return child;
  }

  private Node rest(Node parent) {
    Node child = parent.rest;
    if (child == null) {
      child = counted(new Node(""));
      parent.rest = child;
    }
    return child;
  }

  private synchronized Node counted(Node fresh) {
    nodes = nodes + 1;
    return fresh;
  }

  private static boolean fits(List<String> pattern, List<String> segments) {
    for (int i = 0; i < pattern.size(); i++) {
      String wanted = pattern.get(i);
      if (isRest(wanted)) {
        return i == pattern.size() - 1;
      }
      if (i == segments.size() || !(isWild(wanted) || wanted.equals(segments.get(i)))) {
        return false;
      }
    }
    return pattern.size() == segments.size();
  }

  private static boolean isRest(String segment) {
    return segment.equals("**") || segment.startsWith("{*");
  }

  private static boolean isWild(String segment) {
    return segment.contains("{") || segment.contains("*") || segment.contains("?");
  }

  private static List<String> split(CharSequence path) {
    List<String> segments = new ArrayList<>();
    for (String segment : path.toString().split("/", -1)) {
      if (!segment.isEmpty()) {
        segments.add(segment);
      }
    }
    return segments;
  }
}
