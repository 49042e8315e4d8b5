package dev.repeater.console.doctor;

import dev.repeater.console.app.AgentView;
import dev.repeater.storage.metadata.Activity;
import java.util.ArrayList;
import java.util.List;

/**
 * What is right and wrong with an app's agents.
 *
 * @param revision that of the app's latest settings
 * @param findings the problems and then the notes
 * @param counts the sums over the recording agents
 * @param reached what all the agents reached, the most frequent first
 * @param agents those with a problem first, and then those with a note
 */
public record Diagnosis(
    String app,
    boolean healthy,
    long recordings,
    long revision,
    boolean frozen,
    List<Finding> findings,
    Counts counts,
    List<Activity.Reached> reached,
    List<AgentView> agents) {
  /** Calls and recordings, since each agent started. */
  public record Counts(long seen, long excluded, long sampled, long dropped, long sent) {
    public static Counts of(List<AgentView> agents) {
      return new Counts(
          sum(agents, "seen"),
          sum(agents, "excluded"),
          sum(agents, "sampled"),
          agents.stream().mapToLong(AgentView::dropped).sum(),
          sum(agents, "sent"));
    }

    private static long sum(List<AgentView> agents, String name) {
      return agents.stream().mapToLong(agent -> agent.count(name)).sum();
    }
  }

  public List<Finding> about(AgentView agent) {
    return findings.stream()
        .filter(finding -> finding.instances().contains(agent.instance()))
        .toList();
  }

  /** Says in a paragraph why the app has no recording. */
  public String whyNothingIsRecorded() {
    List<String> sentences = new ArrayList<>();
    if (counts.seen() > 0) {
      sentences.add(
          "Its agents have seen %d calls, sampled %d and sent %d."
              .formatted(counts.seen(), counts.sampled(), counts.sent()));
    }
    findings.stream()
        .filter(Finding::problem)
        .limit(3)
        .forEach(finding -> sentences.add(finding.summary() + " " + finding.advice()));
    sentences.add("'repeater doctor --app %s' tells more.".formatted(app));
    return String.join(" ", sentences);
  }
}
