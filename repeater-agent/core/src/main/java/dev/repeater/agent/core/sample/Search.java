package dev.repeater.agent.core.sample;

import dev.repeater.model.settings.RequestPaths;
import org.jspecify.annotations.Nullable;

/**
 * One thread's walk down the tree of routes: a word before a variable, and that before the rest.
 */
final class Search {
  /** A hash of the words that variables stood for in the last route found, or 0 for none. */
  int words;

  /** Whether the application has any route that begins as the last path did. */
  boolean familiar;

  @Nullable Route find(Node root, Address address) {
    words = 0;
    familiar = false;
    return below(root, address, 0, false);
  }

  /** Only a declared route will do if {@code bold}: a word was taken for a value on no grounds. */
  private @Nullable Route below(Node node, Address address, int slash, boolean bold) {
    CharSequence path = address.path;
    int start = slash + 1;
    Route found;
    if (start >= path.length()) {
      found = node.route(address.method);
      found = found != null && bold && !found.declared ? null : found;
    } else {
      found = belowSegment(node, address, start, bold);
    }
    Node rest = node.rest;
    if (found == null && rest != null) {
      found = rest.route(address.method);
      if (found != null && start < path.length()) {
        noteWord(path, start, RequestPaths.segmentEnd(path, start));
      }
    }
    return found;
  }

  private @Nullable Route belowSegment(Node node, Address address, int start, boolean bold) {
    CharSequence path = address.path;
    int end = RequestPaths.segmentEnd(path, start);
    Node child = node.child(path, start, end);
    if (child != null) {
      child.called();
      familiar |= start > address.inside;
      Route found = below(child, address, end, bold);
      if (found != null) {
        return found;
      }
    }
    Node variable = node.variable;
    if (variable == null) {
      return null;
    }
    boolean value = (node.collapsed && child == null) || Segments.looksLikeValue(path, start, end);
    Route found = below(variable, address, end, bold || !value);
    if (found != null && !value) {
      noteWord(path, start, end);
    }
    return found;
  }

  private void noteWord(CharSequence path, int start, int end) {
    if (!Segments.looksLikeValue(path, start, end)) {
      words = 31 * words + Segments.hash(path, start, end);
    }
  }
}
