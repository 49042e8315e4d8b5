package dev.repeater.agent.core.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position in the tree of routes. It is read without a lock, and changed under the tree's. */
final class Node {
  /** So many calls show a word to be a name, when all around it turns out to be values. */
  private static final int ESTABLISHED = 10;

  /** Where any one segment leads. */
  volatile @Nullable Node variable;

  /** Where all further segments lead, or none. */
  volatile @Nullable Node rest;

  /** Whether so many words have stood here that any new one is taken for a value. */
  volatile boolean collapsed;

  /** Whether a template or a context has this word, or one below it. */
  boolean declared;

  private final String word;
  private volatile Node[] words = new Node[0];
  private volatile Route[] routes = new Route[0];

  /** Counted without care, and only so far, so that a hot node is never written to. */
  private int calls;

  Node(String word) {
    this.word = word;
  }

  @Nullable Node child(CharSequence path, int start, int end) {
    int hash = Segments.hash(path, start, end);
    for (Node child : words) {
      if (child.word.hashCode() == hash && Segments.is(child.word, path, start, end)) {
        return child;
      }
    }
    return null;
  }

  Node add(String next) {
    Node child = new Node(next);
    words = with(words, child);
    return child;
  }

  void called() {
    if (calls < ESTABLISHED) {
      calls++;
    }
  }

  int undeclaredWords() {
    int count = 0;
    for (Node child : words) {
      count += child.declared ? 0 : 1;
    }
    return count;
  }

  void collapse() {
    List<Node> kept = new ArrayList<>();
    for (Node child : words) {
      if (child.declared || child.calls >= ESTABLISHED) {
        kept.add(child);
      }
    }
    collapsed = true;
    words = kept.toArray(new Node[0]);
  }

  @Nullable Route route(String method) {
    for (Route route : routes) {
      if (route.method.equals(method)) {
        return route;
      }
    }
    return null;
  }

  void add(Route route) {
    routes = with(routes, route);
  }

  static <T> T[] with(T[] some, T another) {
    T[] more = Arrays.copyOf(some, some.length + 1);
    more[some.length] = another;
    return more;
  }
}
