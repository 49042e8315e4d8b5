package dev.repeater.console.page;

import dev.repeater.console.app.AgentView;
import dev.repeater.model.link.Mode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** An app's connected agents. */
public record Fleet(List<AgentView> all) {
  private static final int MAX_SQUADS = 10;

  /** The agents of one build in one mode. */
  public record Squad(String build, Mode mode, int size) {}

  /** Returns the largest few. */
  public List<Squad> squads() {
    return all.stream()
        .collect(
            Collectors.groupingBy(
                agent -> List.of(agent.build(), agent.mode()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(alike -> new Squad(alike.get(0).build(), alike.get(0).mode(), alike.size()))
        .sorted(Comparator.comparingInt(Squad::size).reversed().thenComparing(Squad::build))
        .limit(MAX_SQUADS)
        .toList();
  }

  /** Returns the builds that a run could be started on. */
  public List<String> replayBuilds() {
    return all.stream()
        .filter(agent -> agent.mode() == Mode.REPLAY)
        .map(AgentView::build)
        .distinct()
        .sorted()
        .toList();
  }
}
