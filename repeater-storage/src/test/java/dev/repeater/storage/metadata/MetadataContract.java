package dev.repeater.storage.metadata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Reach;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the mappers must do on every database. */
public abstract class MetadataContract {
  protected static final Instant NOW = Instant.parse("2027-03-01T12:00:00.123Z");

  /** Returns the same metadata throughout a test, empty at first. */
  protected abstract Metadata metadata();

  protected static Presence presence(String app, String link, Instant seen) {
    Activity activity =
        new Activity(
            Heartbeat.State.FROZEN,
            4,
            "5%",
            "time zone UTC",
            Map.of("sent", 3L),
            Map.of("jdbc", "skipped: \"旧\""),
            List.of("The heap is full."),
            List.of(new Activity.Reached(Reach.Reason.BLOCKED, "socket", "db:5432", null, 2)));
    return new Presence(
        app,
        "one",
        link,
        "prod",
        "b1",
        Mode.REPLAY,
        "host",
        7,
        "17.0.1",
        "1",
        true,
        activity,
        seen);
  }

  private static Run run(String id) {
    return new Run(
        id,
        "shop",
        "b1",
        RunState.RUNNING,
        "{}",
        5,
        NOW,
        null,
        null,
        "a",
        NOW.plusSeconds(30),
        null);
  }

  @Test
  void anAppKeepsItsFirstCreationAndItsCase() {
    AppStore apps = metadata().apps();
    apps.add(new App("shop", NOW));
    apps.add(new App("shop", NOW.plusSeconds(1)));
    apps.add(new App("bank", NOW));

    assertThat(apps.list()).containsExactly(new App("bank", NOW), new App("shop", NOW));
    assertThat(apps.find("shop")).isPresent();
    assertThat(apps.find("Shop")).isEmpty();
  }

  @Test
  void aTokenIsFoundByItsHashUntilItIsDeleted() {
    TokenStore tokens = metadata().tokens();
    Token admin = new Token("1", "first", Token.Kind.ADMIN, null, null, NOW, null);
    Token agent =
        new Token("2", "'; DROP TABLE tokens", Token.Kind.AGENT, "shop", Mode.RECORD, NOW, null);
    tokens.add(admin, "aa");
    tokens.add(agent, "bb");
    assertThat(tokens.list()).containsExactly(admin, agent);
    assertThat(tokens.findByHash("bb")).contains(agent);

    assertThat(tokens.delete("2")).isTrue();

    assertThat(tokens.delete("2")).isFalse();
    assertThat(tokens.findByHash("bb")).isEmpty();
    assertThat(tokens.find("1")).contains(admin);
  }

  @Test
  void anAgentIsOnlineUntilItsHeartbeatsStop() {
    AgentStore agents = metadata().agents();
    agents.put(presence("shop", "link", NOW.minusSeconds(9)));
    agents.put(presence("shop", "link", NOW));
    agents.put(presence("bank", "link", NOW));
    Instant last = NOW.plus(Presence.EXPIRY);

    assertThat(agents.online("shop", last)).containsExactly(presence("shop", "link", NOW));
    assertThat(agents.online("shop", last.plusMillis(1))).isEmpty();

    agents.deleteSeenBefore(NOW.plusMillis(1));
    assertThat(agents.online("shop", NOW)).isEmpty();
  }

  @Test
  void theEndOfAnOldLinkLeavesTheNewOneOnline() {
    AgentStore agents = metadata().agents();
    agents.put(presence("shop", "old", NOW));
    agents.put(presence("shop", "new", NOW));

    agents.leave("shop", "one", "old");
    assertThat(agents.online("shop", NOW)).hasSize(1);

    agents.leave("shop", "one", "new");
    assertThat(agents.online("shop", NOW)).isEmpty();
  }

  @Test
  void runsAreListedWithTheNewestFirst() {
    RunStore runs = metadata().runs();
    runs.add(run("2"));
    runs.add(run("3"));
    runs.add(run("1"));

    assertThat(runs.list("shop", 2)).containsExactly(run("3"), run("2"));
    assertThat(runs.list("bank", 2)).isEmpty();
  }

  @Test
  void aRunPassesToOneNewOwnerOnlyAfterItsLeaseEnds() {
    RunStore runs = metadata().runs();
    runs.add(run("1"));
    Instant late = NOW.plusSeconds(61);
    assertThat(runs.renew("1", "a", NOW.plusSeconds(60))).isTrue();
    assertThat(runs.claim("1", "b", NOW.plusSeconds(31), late)).isFalse();
    assertThat(runs.abandoned(late)).extracting(Run::id).containsExactly("1");

    assertThat(runs.claim("1", "b", late, late.plusSeconds(30))).isTrue();

    assertThat(runs.claim("1", "c", late, late.plusSeconds(30))).isFalse();
    assertThat(runs.renew("1", "a", late)).isFalse();
    assertThat(runs.end("1", "a", RunState.FINISHED, null, late)).isFalse();
  }

  @Test
  void aRunEndsOnce() {
    RunStore runs = metadata().runs();
    runs.add(run("1"));

    assertThat(runs.end("1", "a", RunState.ABORTED, "the agent left", NOW)).isTrue();

    assertThat(runs.end("1", "a", RunState.FINISHED, null, NOW)).isFalse();
    assertThat(runs.find("1").orElseThrow())
        .extracting(Run::state, Run::error, Run::endedAt)
        .containsExactly(RunState.ABORTED, "the agent left", NOW);
    assertThat(runs.abandoned(NOW.plusSeconds(3600))).isEmpty();
  }
}
