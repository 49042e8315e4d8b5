package dev.repeater.agent.core;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Driver;
import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.guard.CountingGuard;
import dev.repeater.agent.core.guard.Members;
import dev.repeater.agent.core.guard.RecordGuard;
import dev.repeater.agent.core.guard.ReplayGuard;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.plugin.Holdings;
import dev.repeater.agent.core.plugin.PluginHost;
import dev.repeater.agent.core.record.Admission;
import dev.repeater.agent.core.record.Recorder;
import dev.repeater.agent.core.replay.Replayer;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Log;
import dev.repeater.agent.core.status.Region;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The agent of one JVM: either a recorder or a replayer, with the plugins and the link. */
final class RunningAgent implements Agent, Admission {
  private final Options options;
  private final Log log;
  private final boolean late;
  private final Counts counts = new Counts();
  private final Sessions sessions = new Sessions();
  private final Holdings holdings = new Holdings();
  private final Identity identity;
  private final @Nullable Recorder recorder;
  private final @Nullable Replayer replayer;
  private final Peer peer;
  private final CountingGuard guard;
  private final PluginHost plugins;
  private final Control control;
  private final Members members;

  RunningAgent(
      Options options, Log log, Instrumentation instrumentation, ZipFile jar, boolean late) {
    this.late = late;
    this.options = options;
    this.log = log;
    identity = new Identity(options);
    if (options.mode() == Mode.REPLAY) {
      recorder = null;
      ReplayGuard replayGuard = new ReplayGuard(options.allow());
      guard = replayGuard;
      replayer = new Replayer(sessions, counts, replayGuard);
      peer = replayer;
    } else {
      recorder = new Recorder(options, identity, sessions, counts, log, this);
      replayer = null;
      guard = new RecordGuard();
      peer = recorder;
    }
    members = new Members(instrumentation);
    plugins = new PluginHost(instrumentation, jar, this, sessions);
    control = new Control(replayer != null, plugins, sessions);
  }

  Worker start(AtomicReference<@Nullable Callable<String>> seat) {
    Worker worker = new Worker(this, control, plugins, sessions, peer, log, seat);
    try {
      if (!options.standby()) {
        plugins.install(late);
        control.woven();
      }
      worker.start();
      return worker;
    } catch (RuntimeException | Error e) {
      seat.set(null);
      plugins.uninstall();
      releaseHoldings();
      throw e;
    }
  }

  Link newLink() {
    return new Link(options, identity.hello(), peer, control, this::status, log);
  }

  boolean hasSeenCalls() {
    return counts.anySeen();
  }

  void releaseHoldings() {
    holdings.release();
  }

  private Heartbeat.Builder status() {
    Heartbeat.Builder status =
        Heartbeat.builder()
            .state(control.state())
            .region(Region.current())
            .counts(counts.snapshot())
            .reached(guard.reached())
            .plugins(plugins.status());
    peer.report(status);
    Heartbeat ofPeer = status.build();
    List<String> troubles = plugins.troubles();
    status.ready(ofPeer.ready() && control.admits() && (replayer == null || troubles.isEmpty()));
    troubles.addAll(ofPeer.troubles());
    return status.troubles(troubles);
  }

  /** Takes a session that has just been opened, unless the hooks were stopped meanwhile. */
  @Override
  public @Nullable Task admit(@Nullable Task task) {
    if (task == null) {
      return null;
    }
    plugins.admit(task.session());
    if (!control.admits()) {
      task.session().drop("stopped");
      task.end();
      return null;
    }
    return task;
  }

  @Override
  public boolean admits() {
    return control.admits();
  }

  @Override
  public boolean replaying() {
    return replayer != null;
  }

  @Override
  public @Nullable Task sample(String kind, String codec, String endpoint) {
    return recorder == null ? null : recorder.sample(kind, codec, endpoint);
  }

  @Override
  public @Nullable Entrance entrance(String kind, String codec) {
    return recorder == null ? null : recorder.entrance(kind, codec);
  }

  @Override
  public @Nullable Task claim(String ticket) {
    return replayer == null ? null : admit(replayer.claim(ticket));
  }

  @Override
  public void drive(String kind, Driver driver) {
    if (replayer != null) {
      replayer.drive(kind, driver);
    }
  }

  @Override
  public @Nullable Task fence() {
    return replayer == null ? null : replayer.fence();
  }

  @Override
  public Guard guard() {
    return guard;
  }

  @Override
  public <M extends AccessibleObject & Member> void open(M member) {
    members.open(member);
  }

  @Override
  public boolean attachedLate() {
    return late;
  }

  @Override
  public @Nullable Task task() {
    return ThreadState.task();
  }

  @Override
  public @Nullable Task enter(@Nullable Task task) {
    return ThreadState.enter(task);
  }

  @Override
  public @Nullable String option(String name) {
    return options.forPlugin(name);
  }

  @Override
  public <T> AtomicReference<@Nullable T> hold(T value) {
    return holdings.hold(value);
  }

  @Override
  public void warn(String line) {
    log.once(line);
  }
}
