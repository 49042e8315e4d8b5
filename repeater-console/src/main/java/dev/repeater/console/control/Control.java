package dev.repeater.console.control;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.app.AgentView;
import dev.repeater.console.app.Apps;
import dev.repeater.console.settings.AppSettings;
import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Metadata;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives commands through SQL, and reads from the agents' heartbeats whether they were obeyed. */
@Component
public final class Control {
  public static final int DEFAULT_WAIT_SECONDS = 20;
  private static final int MAX_WAIT_SECONDS = 50;
  private static final Duration LOOK_AGAIN = Duration.ofMillis(100);

  private final Apps apps;
  private final AppSettings settings;
  private final Metadata metadata;
  private final Clock clock;

  Control(Apps apps, AppSettings settings, Metadata metadata, Clock clock) {
    this.apps = apps;
    this.settings = settings;
    this.metadata = metadata;
    this.clock = clock;
  }

  /** Tells one instance, or with none all that record, and returns once they obey or time is up. */
  public Compliance give(String app, Command command, @Nullable String instance, int waitSeconds)
      throws InterruptedException {
    if (waitSeconds < 0 || waitSeconds > MAX_WAIT_SECONDS) {
      throw Refuse.invalid(
          "'waitSeconds' must be from 0 to %d, not %d.".formatted(MAX_WAIT_SECONDS, waitSeconds));
    }
    boolean stored = instance == null && (command == Command.FREEZE || command == Command.RESUME);
    List<AgentView> online = apps.agents(apps.require(app));
    List<AgentView> told =
        instance == null
            ? online.stream().filter(agent -> agent.mode() == Mode.RECORD).toList()
            : List.of(named(app, instance, online));
    if (told.isEmpty() && !stored) {
      throw Refuse.conflict(
          online.isEmpty()
              ? "No agent of %s is connected.".formatted(app)
              : "The agents of %s are all in replay mode, and take no command, since each would lift their guard."
                  .formatted(app));
    }
    Settings current = stored ? settings.freeze(app, command == Command.FREEZE) : settings.of(app);
    if (command == Command.RESUME && current.frozen()) {
      throw Refuse.conflict(
          "The whole of %s is frozen, so one instance cannot resume; resume the app."
              .formatted(app));
    }
    // Resuming the app also resumes those that were frozen one by one. Freezing it needs no
    // command.
    if (!told.isEmpty() && !(stored && command == Command.FREEZE)) {
      metadata
          .commands()
          .add(app, told.stream().map(AgentView::instance).toList(), command, clock.instant());
    }
    Instant deadline = clock.instant().plusSeconds(waitSeconds);
    while (true) {
      Compliance now = observe(app, command, current, told);
      if (now.obeyed() || !clock.instant().isBefore(deadline)) {
        return now;
      }
      Thread.sleep(LOOK_AGAIN.toMillis());
    }
  }

  private static AgentView named(String app, String instance, List<AgentView> online) {
    AgentView agent =
        online.stream()
            .filter(each -> each.instance().equals(instance))
            .findFirst()
            .orElseThrow(
                () ->
                    Refuse.missing(
                        "No agent of %s with the instance '%.100s' is connected."
                            .formatted(app, instance)));
    if (agent.mode() == Mode.REPLAY) {
      throw Refuse.conflict(
          "That agent is in replay mode, and takes no command, since each would lift its guard.");
    }
    return agent;
  }

  private Compliance observe(String app, Command command, Settings current, List<AgentView> told) {
    Map<String, AgentView> online = new HashMap<>();
    apps.agents(app).forEach(agent -> online.put(agent.instance(), agent));
    List<Compliance.Agent> agents = new ArrayList<>();
    for (AgentView agent : told) {
      AgentView now = online.get(agent.instance());
      boolean obeyed = now == null ? command == Command.UNINSTALL : obeys(now, command, current);
      agents.add(
          new Compliance.Agent(
              agent.instance(),
              agent.host(),
              agent.pid(),
              obeyed,
              now == null ? null : now.state()));
    }
    return new Compliance(
        command, agents.stream().allMatch(Compliance.Agent::obeyed), current.frozen(), agents);
  }

  private static boolean obeys(AgentView agent, Command command, Settings current) {
    Heartbeat.State state = agent.state();
    return state != null
        && agent.revision() >= current.revision()
        && switch (command) {
          case START -> state != Heartbeat.State.STANDBY;
          case FREEZE -> state != Heartbeat.State.ACTIVE;
          case RESUME -> state != Heartbeat.State.FROZEN;
          case UNINSTALL -> false;
        };
  }
}
