package dev.repeater.console.doctor;

import dev.repeater.console.app.AgentView;
import java.util.List;

/**
 * One thing that an operator should know, however many agents it concerns.
 *
 * @param advice what to do next
 * @param instances the agents that it concerns; none if it is about the app
 */
public record Finding(
    Kind kind, Level level, String summary, String advice, List<String> instances) {
  /** What a finding is about. Causes come before their effects, and findings are listed so. */
  public enum Kind {
    REFUSED,
    NO_AGENT,
    NO_RECORDING_AGENT,
    STALE,
    SETTINGS_NOT_APPLIED,
    FROZEN,
    STANDBY,
    NO_ENTRY_PLUGIN,
    SAMPLING_OFF,
    NOTHING_SEEN,
    ALL_EXCLUDED,
    NOTHING_SAMPLED,
    BACKING_OFF,
    PLUGIN_SUSPENDED,
    DROPS,
    NOT_READY,
    OTHER_REGION,
    UNMOCKED,
    BLOCKED,
    PLUGIN_SKIPPED,
    VERSION_MISMATCH
  }

  /** Only a problem makes an app unhealthy. */
  public enum Level {
    PROBLEM,
    NOTE
  }

  static Finding of(Kind kind, Level level, List<AgentView> agents, String summary, String advice) {
    return new Finding(
        kind, level, summary, advice, agents.stream().map(AgentView::instance).toList());
  }

  public boolean problem() {
    return level == Level.PROBLEM;
  }
}
