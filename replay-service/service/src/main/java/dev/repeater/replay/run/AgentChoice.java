package dev.repeater.replay.run;

import dev.repeater.model.link.Mode;
import dev.repeater.replay.engine.RunAborted;
import dev.repeater.storage.metadata.Presence;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the agents of one build for a request, out of those that are connected. */
record AgentChoice(String app, RunRequest request) {
  private static final int NAMED_TROUBLES = 5;
  private static final Duration WAIT = Duration.ofSeconds(10);

  /** An agent that is connected and not ready shows that its application is starting. */
  private static final Duration WAIT_FOR_START = Duration.ofMinutes(2);

  /**
   * Returns the ready ones, or none if it is worth asking again.
   *
   * @throws RunAborted if there will be none
   */
  List<Presence> among(List<Presence> online, Duration waited) {
    String build = request.build();
    List<Presence> replaying = online.stream().filter(a -> a.mode() == Mode.REPLAY).toList();
    List<String> builds = replaying.stream().map(Presence::build).distinct().sorted().toList();
    if (build == null && builds.size() > 1) {
      throw new RunAborted(
          "Agents of several builds of %s are connected (%s). Name the build to replay on."
              .formatted(app, String.join(", ", builds)));
    }
    List<Presence> matching =
        replaying.stream().filter(agent -> build == null || agent.build().equals(build)).toList();
    List<Presence> ready = matching.stream().filter(Presence::ready).toList();
    Integer seconds = request.waitSeconds();
    Duration patience =
        seconds != null ? Duration.ofSeconds(seconds) : matching.isEmpty() ? WAIT : WAIT_FOR_START;
    if (!ready.isEmpty() || waited.compareTo(patience) < 0) {
      return ready;
    }
    throw new RunAborted(
        matching.isEmpty()
            ? whyNone(build, builds, !online.isEmpty())
            : "An agent of %s is connected in replay mode, but its application was not ready for calls within %d s.%s"
                .formatted(app, patience.toSeconds(), troubles(matching)));
  }

  private static String troubles(List<Presence> agents) {
    List<String> said =
        agents.stream()
            .flatMap(agent -> agent.activity().troubles().stream())
            .distinct()
            .limit(NAMED_TROUBLES)
            .toList();
    return said.isEmpty() ? "" : " The agent says: " + String.join(" ", said);
  }

  private String whyNone(@Nullable String build, List<String> builds, boolean anyOnline) {
    if (!builds.isEmpty()) {
      return "No agent of the build %s is connected in replay mode. The connected builds are: %s."
          .formatted(build, String.join(", ", builds));
    }
    return "%s Start the build to test with the agent's options app=%s,mode=replay."
        .formatted(
            anyOnline
                ? "The agents of %s are all in record mode, which never replays.".formatted(app)
                : "No agent of %s is connected.".formatted(app),
            app);
  }
}
