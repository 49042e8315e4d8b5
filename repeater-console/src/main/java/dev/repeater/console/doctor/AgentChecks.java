package dev.repeater.console.doctor;

import static dev.repeater.console.doctor.Finding.Level.NOTE;
import static dev.repeater.console.doctor.Finding.Level.PROBLEM;

import dev.repeater.console.app.AgentView;
import dev.repeater.console.doctor.Finding.Kind;
import dev.repeater.console.text.Lines;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Activity;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with agents' links and plugins, and with what their applications reach. */
record AgentChecks(
    String app,
    Group all,
    Settings settings,
    Instant settingsSaved,
    @Nullable String serverVersion,
    Instant now) {
  /** Several heartbeats, and well short of the silence after which an agent is gone. */
  private static final Duration STALE = Duration.ofSeconds(20);

  private static final Duration TO_APPLY = Duration.ofSeconds(10);

  List<Finding> findings() {
    return Stream.of(
            stale(),
            behind(),
            notReady(),
            unmocked(),
            blocked(),
            otherVersion(),
            plugins(
                "suspended: ",
                Kind.PLUGIN_SUSPENDED,
                PROBLEM,
                "It failed too often, and is tried again later. The application's log has the error."),
            plugins(
                "skipped: ",
                Kind.PLUGIN_SKIPPED,
                NOTE,
                "Calls through that library are neither recorded nor mocked. Use a version that the plugin supports if the application makes any."))
        .flatMap(findings -> findings)
        .toList();
  }

  private Stream<Finding> stale() {
    return all.where(agent -> agent.lastSeen().plus(STALE).isBefore(now))
        .finding(
            Kind.STALE,
            PROBLEM,
            some ->
                "%s sent no heartbeat for more than %d s."
                    .formatted(some.subject("has", "have"), STALE.toSeconds()),
            "Check that the process is not paused or out of memory, and the network between it and the server.");
  }

  private Stream<Finding> behind() {
    return all.where(agent -> agent.state() != null && !agent.settingsApplied())
        .finding(
            Kind.SETTINGS_NOT_APPLIED,
            settingsSaved.plus(TO_APPLY).isBefore(now) ? PROBLEM : NOTE,
            some ->
                "%s not applied revision %d of the settings."
                    .formatted(some.subject("has", "have"), settings.revision()),
            "That takes a second or two. If it lasts, see the application's log, and restart or upgrade the agent.");
  }

  private Stream<Finding> notReady() {
    return all.where(agent -> agent.mode() == Mode.REPLAY && !agent.ready())
        .finding(
            Kind.NOT_READY,
            PROBLEM,
            some ->
                (some.subject("is", "are")
                        + " not ready to replay. "
                        + some.commonest(agent -> agent.troubles().stream(), " "))
                    .strip(),
            "Wait if the application is still starting. If it has started, put right what the agent says, or give it the HTTP port with the option port=N.");
  }

  private Stream<Finding> unmocked() {
    return reaching(
        reach -> reach.reason() == Reach.Reason.NO_PLUGIN && !isAllowed(reach.target()),
        Kind.UNMOCKED,
        PROBLEM,
        "Recorded requests reach, with no plugin to record it: ",
        "A replay blocks such a call and cannot judge the recording. Exclude those endpoints, or let replays really reach the host with 'repeater settings --app %s --allow HOST'."
            .formatted(app));
  }

  private Stream<Finding> blocked() {
    return reaching(
        reach -> reach.reason() == Reach.Reason.BLOCKED,
        Kind.BLOCKED,
        NOTE,
        "A replaying JVM was kept from: ",
        "That is the guard at work. If a host is safe to reach, allow it with 'repeater settings --app %s --allow HOST'."
            .formatted(app));
  }

  private Stream<Finding> reaching(
      Predicate<Activity.Reached> test,
      Kind kind,
      Finding.Level level,
      String lead,
      String advice) {
    return all.where(agent -> agent.reached().stream().anyMatch(test))
        .finding(
            kind,
            level,
            some ->
                lead
                    + some.commonest(
                        agent ->
                            agent.reached().stream()
                                .filter(test)
                                .map(reach -> reach.kind() + " " + reach.target())
                                .distinct(),
                        ", ")
                    + ".",
            advice);
  }

  private boolean isAllowed(String target) {
    int colon = target.lastIndexOf(':');
    String port = target.substring(colon + 1);
    return colon > 0
        && !settings.allow().isEmpty()
        && port.matches("[0-9]{1,5}")
        && settings.allow().stream()
            .anyMatch(host -> host.matches(target.substring(0, colon), Integer.parseInt(port)));
  }

  private Stream<Finding> plugins(String prefix, Kind kind, Finding.Level level, String advice) {
    Function<AgentView, Stream<String>> named =
        agent ->
            agent.plugins().entrySet().stream()
                .filter(plugin -> plugin.getValue().startsWith(prefix))
                .map(
                    plugin ->
                        "%s (%s)"
                            .formatted(
                                plugin.getKey(), plugin.getValue().substring(prefix.length())));
    return all.where(agent -> named.apply(agent).findAny().isPresent())
        .finding(
            kind,
            level,
            some ->
                "%s a plugin %s%s."
                    .formatted(some.subject("has", "have"), prefix, some.commonest(named, ", ")),
            advice);
  }

  private Stream<Finding> otherVersion() {
    return all.where(agent -> serverVersion != null && !agent.agentVersion().equals(serverVersion))
        .finding(
            Kind.VERSION_MISMATCH,
            NOTE,
            some ->
                "%s version %s, and the server has %s."
                    .formatted(
                        some.subject("has", "have"),
                        some.commonest(
                            agent -> Stream.of(Lines.untrusted(agent.agentVersion())), ", "),
                        serverVersion),
            "Upgrade the older side, so that recording and replay use the same plugins.");
  }
}
