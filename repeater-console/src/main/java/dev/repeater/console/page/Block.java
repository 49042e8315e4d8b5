package dev.repeater.console.page;

import java.util.List;

/** A piece of a call's request or response, in the form that is easiest to read. */
public sealed interface Block {
  /** A single value, shown on one line with its neighbours. */
  record Fact(String title, String text) implements Block {}

  /** Named values, one under another. Headers are folded away. */
  record Fields(String title, List<Fact> fields, boolean folded) implements Block {}

  /** Rows under column headings, and how many more there are. */
  record Grid(String title, List<String> columns, List<List<String>> rows, int omitted)
      implements Block {}

  /** Text, or a tree as indented JSON. */
  record Code(String title, String text) implements Block {}
}
