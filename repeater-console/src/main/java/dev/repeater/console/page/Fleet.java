package dev.repeater.console.page;

import dev.repeater.console.app.AgentView;
import dev.repeater.model.link.Mode;
import java.util.List;

/** An app's connected agents. */
public record Fleet(List<AgentView> all) {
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
