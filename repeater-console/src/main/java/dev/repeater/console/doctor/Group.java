package dev.repeater.console.doctor;

import dev.repeater.console.app.AgentView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some of an app's agents, and the words for them in a finding. */
record Group(List<AgentView> agents) {
  private static final int NAMED = 3;

  Group where(Predicate<AgentView> test) {
    return new Group(agents.stream().filter(test).toList());
  }

  boolean isEmpty() {
    return agents.isEmpty();
  }

  /** Returns the subject of a sentence, with the form of its verb that fits. */
  String subject(String one, String several) {
    return agents.size() == 1
        ? "The agent on %s %s".formatted(agents.get(0).host(), one)
        : "%d agents %s".formatted(agents.size(), several);
  }

  /** Names the texts that the most agents report, and counts the rest. */
  String commonest(Function<AgentView, Stream<String>> texts, String separator) {
    Map<String, Long> counts =
        agents.stream()
            .flatMap(texts)
            .collect(Collectors.groupingBy(text -> text, TreeMap::new, Collectors.counting()));
    String named =
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(NAMED)
            .map(Map.Entry::getKey)
            .collect(Collectors.joining(separator));
    return counts.size() > NAMED
        ? "%s (and %d more)".formatted(named, counts.size() - NAMED)
        : named;
  }

  /** Returns a finding about these agents, or nothing if there are none. */
  Stream<Finding> finding(
      Finding.Kind kind, Finding.Level level, Function<Group, String> summary, String advice) {
    return isEmpty()
        ? Stream.empty()
        : Stream.of(Finding.of(kind, level, agents, summary.apply(this), advice));
  }
}
