package dev.repeater.cli.agent;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A connected agent as the server reports it. */
public record Agent(
    String instance,
    String host,
    long pid,
    String mode,
    String build,
    String environment,
    String javaVersion,
    String agentVersion,
    @Nullable String state,
    boolean ready,
    String sample,
    String region,
    long revision,
    boolean settingsApplied,
    Map<String, Long> counts,
    Map<String, String> plugins,
    List<String> troubles,
    List<Reach> reached,
    String lastSeen) {
  private static final List<String> COUNTS = List.of("seen", "excluded", "sampled", "sent");

  /** Something outside the JVM that no plugin answered. */
  public record Reach(
      String reason, String kind, String target, @Nullable String site, long count) {}

  public static List<Agent> of(Api api, String app) {
    return api.get(route(app)).items(Agent.class);
  }

  static Target route(String app) {
    return Target.of("api", "apps", app, "agents");
  }

  void print(Terminal terminal) {
    terminal.line(
        "%s: mode=%s, build=%s, env=%s%s"
            .formatted(
                host,
                mode,
                build,
                environment,
                ready || mode.equals("record") ? "" : " (not ready)"));
    field(terminal, "instance", instance);
    field(
        terminal,
        "process",
        "pid %s, Java %s, agent %s, last heard %s"
            .formatted(pid, javaVersion, agentVersion, Text.time(lastSeen)));
    field(terminal, "region", region);
    field(
        terminal,
        "state",
        "%s%s, settings revision %s%s"
            .formatted(
                requireNonNullElse(state, "connecting"),
                sample.isEmpty() ? "" : ", sampling " + sample,
                revision,
                settingsApplied ? "" : " (not the latest)"));
    if (mode.equals("record")) {
      Map<String, Long> calls = new LinkedHashMap<>();
      COUNTS.forEach(name -> calls.put(name, 0L));
      calls.putAll(counts);
      field(terminal, "calls", describe(calls));
    }
    field(terminal, "plugins", describe(plugins));
    troubles.forEach(trouble -> field(terminal, "trouble", trouble));
    for (Reach reach : reached) {
      field(
          terminal,
          "reached",
          "%s %s (%s, %s)%s"
              .formatted(
                  reach.kind(),
                  reach.target(),
                  reach.reason().replace('_', ' '),
                  Text.count(reach.count(), "time"),
                  reach.site() == null ? "" : " at " + reach.site()));
    }
  }

  private static void field(Terminal terminal, String name, String value) {
    if (!value.isEmpty()) {
      terminal.line("  " + name + " ".repeat(10 - name.length()) + value);
    }
  }

  private static String describe(Map<String, ?> facts) {
    return facts.entrySet().stream()
        .map(fact -> fact.getKey() + " " + fact.getValue())
        .collect(Collectors.joining(", "));
  }
}
