package dev.repeater.replay.run;

import dev.repeater.model.link.Mode;
import dev.repeater.storage.Tally;
import dev.repeater.storage.metadata.Presence;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Explains why a request selected no recording. */
final class EmptySelection {
  private static final int NAMED_ENDPOINTS = 10;
  private static final String DROPPED = "dropped.";

  private EmptySelection() {}

  static String explain(
      String app, RunRequest request, List<Tally> endpoints, List<Presence> agents) {
    if (endpoints.isEmpty()) {
      return "Nothing was recorded for %s. %s".formatted(app, whyNothing(app, agents));
    }
    return "No %srecording of %s has the endpoint '%.200s'. Its busiest endpoints are: %s."
        .formatted(
            request.ids() == null ? "" : "named ",
            app,
            request.endpoint(),
            endpoints.stream()
                .limit(NAMED_ENDPOINTS)
                .map(Tally::key)
                .collect(Collectors.joining(", ")));
  }

  private static String whyNothing(String app, List<Presence> agents) {
    List<Presence> recording = agents.stream().filter(a -> a.mode() == Mode.RECORD).toList();
    if (recording.isEmpty()) {
      return "%s Start the application with the agent's options app=%s,mode=record and send it traffic."
          .formatted(
              agents.isEmpty() ? "No agent is connected." : "Its agents are all in replay mode.",
              app);
    }
    Map<String, Long> counts = new TreeMap<>();
    Map<String, String> plugins = new TreeMap<>();
    for (Presence agent : recording) {
      agent.activity().counts().forEach((name, count) -> counts.merge(name, count, Long::sum));
      plugins.putAll(agent.activity().plugins());
    }
    long seen = counts.getOrDefault("seen", 0L);
    if (seen == 0) {
      plugins.values().removeIf("idle"::equals);
      return "Its agents have seen no call yet; send the application traffic. Plugins in use: %s."
          .formatted(plugins.isEmpty() ? "none" : list(plugins));
    }
    long sampled = counts.getOrDefault("sampled", 0L);
    Map<String, Long> lost = new TreeMap<>();
    counts.forEach(
        (name, count) -> {
          if (count > 0 && (name.startsWith(DROPPED) || name.equals("rejected"))) {
            lost.put(name.replace(DROPPED, ""), count);
          }
        });
    return "Its agents have seen %d calls, sampled %d and sent %d.%s%s"
        .formatted(
            seen,
            sampled,
            counts.getOrDefault("sent", 0L),
            lost.isEmpty() ? "" : " Dropped: " + list(lost) + ".",
            sampled == 0 ? " The option sample=all keeps every call." : "");
  }

  private static String list(Map<String, ?> entries) {
    return entries.entrySet().stream()
        .map(entry -> "%s (%s)".formatted(entry.getKey(), entry.getValue()))
        .collect(Collectors.joining(", "));
  }
}
