package dev.repeater.console.doctor;

import static dev.repeater.console.doctor.Finding.Level.NOTE;
import static dev.repeater.console.doctor.Finding.Level.PROBLEM;

import dev.repeater.console.app.AgentView;
import dev.repeater.console.doctor.Finding.Kind;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.settings.SettingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds what keeps recording agents from recording. Each agent gets the first cause that fits. */
final class RecordingChecks {
  /** The plugins that see entry calls have names that begin so. */
  private static final List<String> ENTRY_PLUGINS = List.of("servlet");

  /** Counts never fall, so a few drops long ago must not leave an app unhealthy for good. */
  private static final int TOLERATED_DROP_PERCENT = 5;

  /** These calls were never meant to be kept, or their callers left. */
  private static final Set<String> HARMLESS_DROPS =
      Set.of("excluded", "frozen", "stopped", "under-way", "static-file", "upgrade", "client-gone");

  private final String app;
  private final Settings settings;
  private final Group all;
  private final List<Finding> findings = new ArrayList<>();
  private Group unexplained;

  private RecordingChecks(String app, Settings settings, Group recording) {
    this.app = app;
    this.settings = settings;
    all = recording;
    unexplained = recording;
  }

  static List<Finding> of(String app, Settings settings, Group recording) {
    RecordingChecks checks = new RecordingChecks(app, settings, recording);
    checks.stopped();
    checks.idle();
    checks.losses();
    return checks.findings;
  }

  private void stopped() {
    String resume = "Resume with 'repeater agents resume --app %s'.".formatted(app);
    if (settings.frozen()) {
      findings.add(
          Finding.of(
              Kind.FROZEN,
              PROBLEM,
              all.agents(),
              "The app is frozen, so no agent records.",
              resume));
      unexplained = new Group(List.of());
    }
    explain(
        agent -> agent.state() == Heartbeat.State.FROZEN,
        Kind.FROZEN,
        PROBLEM,
        some -> some.subject("is", "are") + " frozen.",
        resume);
    explain(
        agent -> agent.state() == Heartbeat.State.STANDBY,
        Kind.STANDBY,
        PROBLEM,
        some -> some.subject("is", "are") + " in standby, with nothing woven.",
        "Start with 'repeater agents start --app %s'.".formatted(app));
  }

  private void idle() {
    explain(
        agent -> agent.count("seen") == 0 && !hasEntryPlugin(agent),
        Kind.NO_ENTRY_PLUGIN,
        PROBLEM,
        some ->
            some.subject("has", "have")
                + " no active plugin for entry calls, so no request is seen.",
        "Only requests to a servlet container are recorded. Wait if the application is still starting, and look for a skipped servlet plugin if not.");
    explain(
        agent ->
            isOff(agent.sample())
                && settings.endpoints().stream()
                    .allMatch(rule -> isOff(rule.sampling().toString())),
        Kind.SAMPLING_OFF,
        PROBLEM,
        some -> some.subject("has", "have") + " sampling turned off.",
        "Turn it on with 'repeater settings --app %s --sample 10/min'.".formatted(app));
    // One instance that gets no traffic is normal while others do.
    Diagnosis.Counts counts = Diagnosis.Counts.of(all.agents());
    explain(
        agent -> agent.count("seen") == 0 && agent.count("excluded") == 0,
        Kind.NOTHING_SEEN,
        counts.seen() + counts.excluded() == 0 ? PROBLEM : NOTE,
        some -> some.subject("has", "have") + " seen no call yet.",
        "Send the application traffic, and check that it reaches this process.");
    Finding.Level level = counts.sampled() == 0 ? PROBLEM : NOTE;
    explain(
        agent -> agent.count("sampled") == 0 && agent.count("excluded") >= agent.count("seen"),
        Kind.ALL_EXCLUDED,
        level,
        some -> some.subject("has", "have") + " seen only calls that are excluded.",
        "Health checks and static files are left out by default. Check include and exclude in 'repeater settings --app %s' and in the agent's options."
            .formatted(app));
    explain(
        agent -> agent.count("sampled") == 0 && agent.troubles().isEmpty(),
        Kind.NOTHING_SAMPLED,
        level,
        some -> some.subject("has", "have") + " seen calls and sampled none.",
        "Raise the sampling; 'repeater settings --app %s --sample all' keeps every call."
            .formatted(app));
  }

  private void losses() {
    all.where(agent -> !agent.troubles().isEmpty())
        .finding(
            Kind.BACKING_OFF,
            PROBLEM,
            some ->
                some.subject("is", "are")
                    + " held back: "
                    + some.commonest(agent -> agent.troubles().stream(), " "),
            "Under pressure an agent recovers by itself; if that lasts, lower the sampling or give the JVM more room. For any other cause, see the application's log.")
        .forEach(findings::add);
    Map<String, Long> drops = new TreeMap<>();
    all.agents()
        .forEach(
            agent ->
                agent.drops().forEach((reason, count) -> drops.merge(reason, count, Long::sum)));
    drops.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(10)
        .forEach(
            drop -> {
              Group losing = all.where(agent -> agent.drops().containsKey(drop.getKey()));
              long sampled =
                  Math.max(drop.getValue(), Diagnosis.Counts.of(losing.agents()).sampled());
              losing
                  .finding(
                      Kind.DROPS,
                      !HARMLESS_DROPS.contains(drop.getKey())
                              && drop.getValue() * 100.0 > sampled * (double) TOLERATED_DROP_PERCENT
                          ? PROBLEM
                          : NOTE,
                      some ->
                          "%s dropped %d of %d recordings for the reason '%s'."
                              .formatted(
                                  some.subject("has", "have"),
                                  drop.getValue(),
                                  sampled,
                                  drop.getKey()),
                      dropAdvice(drop.getKey()))
                  .forEach(findings::add);
            });
  }

  private static String dropAdvice(String reason) {
    return switch (reason) {
      case "too-large", "value-too-large", "too-many-calls" ->
          "Exclude the endpoints that move large bodies or results, or make very many calls.";
      case "too-slow" -> "Exclude the endpoints that stream or wait for a long time.";
      case "memory", "heap-pressure", "gc-pressure" ->
          "Lower the sampling, or give the JVM more heap.";
      case "cpu-pressure" ->
          "Give the JVM more CPU, or sample the endpoints that matter with 'all'.";
      case "backlog" ->
          "The server was down or too slow for them; check it and the network, or lower the sampling.";
      case "plugin-error", "plugin-suspended" ->
          "The application's log has the first error, on a line that starts with [repeater].";
      case "security-manager" -> "Grant the agent's jar all permissions in the JVM's policy.";
      case "rejected" -> "The server's log says why it rejected them.";
      default ->
          HARMLESS_DROPS.contains(reason)
              ? "Such calls are never kept, so there is nothing to do."
              : "Exclude the endpoints concerned.";
    };
  }

  private void explain(
      Predicate<AgentView> test,
      Kind kind,
      Finding.Level level,
      Function<Group, String> summary,
      String advice) {
    unexplained.where(test).finding(kind, level, summary, advice).forEach(findings::add);
    unexplained = unexplained.where(test.negate());
  }

  private static boolean hasEntryPlugin(AgentView agent) {
    return agent.plugins().entrySet().stream()
        .anyMatch(
            plugin ->
                plugin.getValue().equals("active")
                    && ENTRY_PLUGINS.stream().anyMatch(plugin.getKey()::startsWith));
  }

  private static boolean isOff(String sample) {
    try {
      Sampling sampling = Sampling.parse(sample);
      return !sampling.isRate() && sampling.share() == 0;
    } catch (SettingException notStated) {
      return false;
    }
  }
}
