package dev.repeater.console.doctor;

import static dev.repeater.console.doctor.Finding.Level.NOTE;
import static dev.repeater.console.doctor.Finding.Level.PROBLEM;

import dev.repeater.console.app.AgentView;
import dev.repeater.console.app.Refusals;
import dev.repeater.console.doctor.Finding.Kind;
import dev.repeater.console.settings.AppSettings;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import dev.repeater.replay.run.Regions;
import dev.repeater.storage.Storage;
import dev.repeater.storage.metadata.Activity;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.RefusalStore;
import dev.repeater.storage.metadata.SettingsStore;
import dev.repeater.storage.recording.Order;
import dev.repeater.storage.recording.RecordingQuery;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Gathers what the server knows about an app's agents, and draws the conclusions. */
@Component
public final class Doctor {
  private static final int REGIONS_AMONG_NEWEST = 100;
  private static final int MAX_REACHED = 200;

  private final Storage storage;
  private final Metadata metadata;
  private final AppSettings settings;
  private final Refusals refusals;
  private final Clock clock;

  Doctor(Storage storage, AppSettings settings, Refusals refusals, Clock clock) {
    this.storage = storage;
    this.metadata = storage.metadata();
    this.settings = settings;
    this.refusals = refusals;
    this.clock = clock;
  }

  /** Takes an app that does not exist too, since its agents may all have been refused. */
  public Diagnosis examine(String app) {
    Settings current = settings.of(app);
    Instant now = clock.instant();
    Instant saved = metadata.settings().find(app).map(SettingsStore.Stored::updatedAt).orElse(now);
    List<Presence> online = metadata.agents().online(app, now);
    Group all =
        new Group(online.stream().map(agent -> AgentView.of(agent, current.revision())).toList());
    Group recording = all.where(agent -> agent.mode() == Mode.RECORD);
    long recordings = storage.recordings().count(RecordingQuery.of(app));

    List<Finding> findings = new ArrayList<>(absence(app, all, recording, recordings));
    findings.addAll(
        RecordingChecks.of(app, current, recording.where(agent -> agent.state() != null)));
    findings.addAll(
        new AgentChecks(
                app, all, current, saved, Doctor.class.getPackage().getImplementationVersion(), now)
            .findings());
    findings.addAll(regions(app, online));
    findings.sort(Comparator.comparing(Finding::level).thenComparing(Finding::kind));
    return new Diagnosis(
        app,
        findings.stream().noneMatch(Finding::problem),
        recordings,
        current.revision(),
        current.frozen(),
        findings,
        Diagnosis.Counts.of(recording.agents()),
        reached(all),
        worstFirst(all, findings));
  }

  private List<Finding> absence(String app, Group all, Group recording, long recordings) {
    List<Finding> findings = new ArrayList<>();
    refusals.current(app).ifPresent(refusal -> findings.add(refused("An agent", refusal)));
    String start =
        "Start the application with the agent's option app=%s, and with REPEATER_SERVER and REPEATER_TOKEN set; if it runs, look in its log for a line that starts with [repeater]."
            .formatted(app);
    if (all.isEmpty()) {
      refusals
          .current(RefusalStore.UNKNOWN_APP)
          .ifPresent(refusal -> findings.add(refused("An agent, perhaps of this app,", refusal)));
      findings.add(new Finding(Kind.NO_AGENT, PROBLEM, whyNoAgent(app), start, List.of()));
    } else if (recording.isEmpty()) {
      findings.add(
          new Finding(
              Kind.NO_RECORDING_AGENT,
              recordings == 0 ? PROBLEM : NOTE,
              "Its agents are all in replay mode, so nothing is being recorded.",
              "To record, start the application with the agent's options app=%s,mode=record and send it traffic."
                  .formatted(app),
              List.of()));
    }
    return findings;
  }

  private String whyNoAgent(String app) {
    if (metadata.apps().find(app).isPresent()) {
      return "No agent is connected.";
    }
    List<String> known = metadata.apps().list().stream().map(App::name).limit(20).toList();
    return "No agent of %s has ever connected.%s"
        .formatted(
            app, known.isEmpty() ? "" : " Known apps include: " + String.join(", ", known) + ".");
  }

  private static Finding refused(String who, RefusalStore.Refused refusal) {
    return new Finding(
        Kind.REFUSED,
        PROBLEM,
        "%s dialled from %s and was refused: %s."
            .formatted(who, refusal.origin(), refusal.reason()),
        "Put that right and start the agent again; 'repeater token create --app NAME' makes a token.",
        List.of());
  }

  private List<Finding> regions(String app, List<Presence> online) {
    Map<String, List<Presence>> byRegion =
        online.stream()
            .filter(agent -> agent.mode() == Mode.REPLAY)
            .collect(
                Collectors.groupingBy(
                    agent -> agent.activity().region(), TreeMap::new, Collectors.toList()));
    if (byRegion.isEmpty()) {
      return List.of();
    }
    Map<String, String> newest = new LinkedHashMap<>();
    storage
        .recordings()
        .list(RecordingQuery.of(app), Order.NEWEST_FIRST, REGIONS_AMONG_NEWEST)
        .forEach(each -> newest.putIfAbsent(each.instance(), each.id()));
    Regions recorded = Regions.of(storage, app, newest.values());
    return byRegion.values().stream()
        .flatMap(
            agents ->
                recorded.mismatch(agents).stream()
                    .map(
                        mismatch ->
                            new Finding(
                                Kind.OTHER_REGION,
                                PROBLEM,
                                mismatch,
                                Regions.ADVICE,
                                agents.stream().map(Presence::instance).toList())))
        .toList();
  }

  private static List<Activity.Reached> reached(Group all) {
    Map<Activity.Reached, Long> counts = new LinkedHashMap<>();
    all.agents()
        .forEach(
            agent ->
                agent
                    .reached()
                    .forEach(reach -> counts.merge(times(reach, 0), reach.count(), Long::sum)));
    return counts.entrySet().stream()
        .map(each -> times(each.getKey(), each.getValue()))
        .sorted(
            Comparator.comparing(Activity.Reached::reason)
                .thenComparing(Activity.Reached::count, Comparator.reverseOrder()))
        .limit(MAX_REACHED)
        .toList();
  }

  private static Activity.Reached times(Activity.Reached reach, long count) {
    return new Activity.Reached(reach.reason(), reach.kind(), reach.target(), reach.site(), count);
  }

  /** An agent ranks by the first finding that names it. */
  private static List<AgentView> worstFirst(Group all, List<Finding> findings) {
    Map<String, Integer> ranks = new HashMap<>();
    for (int rank = 0; rank < findings.size(); rank++) {
      for (String instance : findings.get(rank).instances()) {
        ranks.putIfAbsent(instance, rank);
      }
    }
    return all.agents().stream()
        .sorted(
            Comparator.comparing(
                    (AgentView agent) -> ranks.getOrDefault(agent.instance(), findings.size()))
                .thenComparing(AgentView::host))
        .toList();
  }
}
