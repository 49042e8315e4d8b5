package dev.repeater.storage.metadata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.link.Command;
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
    agents.putAll(List.of(presence("shop", "link", NOW), presence("bank", "other", NOW)));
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
  void ofTwoEditsFromOneRevisionOnlyTheFirstIsSaved() {
    SettingsStore settings = metadata().settings();
    assertThat(settings.save(new SettingsStore.Stored("shop", 2, "early", NOW))).isFalse();
    for (long revision = 1; revision <= 2; revision++) {
      assertThat(settings.save(new SettingsStore.Stored("shop", revision, "旧", NOW))).isTrue();
      assertThat(settings.save(new SettingsStore.Stored("shop", revision, "late", NOW))).isFalse();
    }
    assertThat(settings.find("shop")).contains(new SettingsStore.Stored("shop", 2, "旧", NOW));
    assertThat(settings.revisions()).containsExactly(new SettingsStore.Revision("shop", 2));
  }

  @Test
  void commandsKeepTheirOrderUntilTheyAreDeleted() {
    CommandStore commands = metadata().commands();
    commands.add("shop", List.of("old"), Command.UNINSTALL, NOW.minusMillis(1));
    commands.add("shop", List.of("b", "a"), Command.START, NOW);
    commands.add("shop", List.of("a"), Command.FREEZE, NOW);
    List<CommandStore.Pending> pending = commands.issuedSince(NOW);

    assertThat(pending)
        .map(each -> each.instance() + " " + each.command())
        .containsExactly("b START", "a START", "a FREEZE");
    commands.delete(List.of(pending.get(0).id()));
    commands.deleteIssuedBefore(NOW);
    assertThat(commands.issuedSince(Instant.EPOCH)).isEqualTo(pending.subList(1, 3));
  }

  @Test
  void anAppKeepsItsLatestRefusalOnly() {
    RefusalStore refusals = metadata().refusals();
    RefusalStore.Refused latest = new RefusalStore.Refused("shop", "::1", "second", NOW);
    refusals.put(new RefusalStore.Refused("shop", "10.0.0.1", "first", NOW.minusSeconds(1)));
    refusals.put(latest);
    refusals.deleteBefore(NOW);
    assertThat(refusals.find("shop")).contains(latest);
    refusals.deleteBefore(NOW.plusMillis(1));
    assertThat(refusals.find("shop")).isEmpty();
  }

  @Test
  void onlyALeasedTokenIsRenewedAndExpires() {
    TokenStore tokens = metadata().tokens();
    Token lasting = new Token("1", "a", Token.Kind.HOST, null, null, NOW, null);
    tokens.add(lasting, "aa");
    tokens.add(new Token("2", "b", Token.Kind.AGENT, "shop", Mode.RECORD, NOW, NOW), "bb");
    tokens.renew("1", NOW);
    tokens.renew("2", NOW.plusSeconds(5));
    tokens.deleteExpired(NOW.plusSeconds(5));
    assertThat(tokens.list()).hasSize(2);
    tokens.deleteExpired(NOW.plusSeconds(6));
    assertThat(tokens.list()).containsExactly(lasting);
  }

  private static Host host(String owner, Instant seen) {
    return new Host(
        "web",
        owner,
        new Host.Inventory(List.of(new Host.Jvm(7, NOW, "shop.jar", "shop", null))),
        seen);
  }

  @Test
  void aHostsNamePassesToAnotherOnlyOnceItHasLeftOrExpired() {
    HostStore hosts = metadata().hosts();
    Instant late = NOW.plus(Host.EXPIRY).plusMillis(1);
    assertThat(hosts.claim(host("a", NOW))).isTrue();
    assertThat(hosts.claim(host("a", NOW))).isTrue();
    assertThat(hosts.claim(host("b", NOW))).isFalse();
    assertThat(hosts.claim(host("b", late))).isTrue();
    hosts.leave("web", "a");
    assertThat(hosts.seenSince(late)).containsExactly(host("b", late));
    hosts.leave("web", "b");
    assertThat(hosts.find("web", NOW)).isEmpty();
  }

  private static Mount mount(String id, String host) {
    return new Mount(
        id, host, 7, NOW, "shop", Mount.Action.ATTACH, Mount.State.WAITING, null, null, NOW);
  }

  @Test
  void aMountIsTakenOnceAndKeptWhileItsTokenLives() {
    MountStore mounts = metadata().mounts();
    metadata()
        .tokens()
        .add(new Token("t", "b", Token.Kind.AGENT, "shop", Mode.RECORD, NOW, NOW), "bb");
    mounts.add(mount("1", "web"));
    mounts.add(mount("2", "web"));
    assertThat(mounts.take("1", "t")).isTrue();
    assertThat(mounts.take("1", "u")).isFalse();
    assertThat(mounts.end("1", Mount.State.DONE, null)).isTrue();
    assertThat(mounts.end("1", Mount.State.FAILED, "late")).isFalse();

    mounts.deleteRequestedBefore(NOW.plusSeconds(1));
    assertThat(mounts.list()).extracting(Mount::tokenId).containsExactly("t");
    metadata().tokens().delete("t");
    mounts.deleteRequestedBefore(NOW.plusSeconds(1));
    assertThat(mounts.list()).isEmpty();
  }

  @Test
  void aMountFailsWhenItsHostIsGoneOrTakesTooLong() {
    MountStore mounts = metadata().mounts();
    metadata().hosts().claim(host("a", NOW));
    mounts.add(mount("1", "web"));
    mounts.add(mount("2", "gone"));
    mounts.failAbandoned(NOW, "gone");
    mounts.failAbandoned(NOW.plusMillis(1), "slow");
    assertThat(mounts.list()).extracting(Mount::error).containsExactly("slow", "gone");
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
