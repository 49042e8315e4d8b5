package dev.repeater.agent.core;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Driver;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.guard.CountingGuard;
import dev.repeater.agent.core.guard.RecordGuard;
import dev.repeater.agent.core.guard.ReplayGuard;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.plugin.Holdings;
import dev.repeater.agent.core.plugin.PluginHost;
import dev.repeater.agent.core.record.Recorder;
import dev.repeater.agent.core.replay.Replayer;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.AgentThreads;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Log;
import dev.repeater.agent.core.status.Region;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Mode;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.util.Collections;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The agent of one JVM: either a recorder or a replayer, with the plugins and the link. */
final class RunningAgent implements Agent {
  /** Leaves an application's main method time to set up networking before the agent uses it. */
  private static final long HEAD_START_MILLIS = 500;

  private static final long TICK_MILLIS = 50;
  private static final long FLUSH_MILLIS = 3000;

  private final Options options;
  private final Log log;
  private final Counts counts = new Counts();
  private final Sessions sessions = new Sessions();
  private final Holdings holdings = new Holdings();
  private final Identity identity;
  private final @Nullable Recorder recorder;
  private final @Nullable Replayer replayer;
  private final Peer peer;
  private final CountingGuard guard;
  private final CountDownLatch exiting = new CountDownLatch(1);

  RunningAgent(Options options, Log log) {
    this.options = options;
    this.log = log;
    identity = new Identity(options);
    if (options.mode() == Mode.REPLAY) {
      recorder = null;
      ReplayGuard replayGuard = new ReplayGuard(Collections.emptyList());
      guard = replayGuard;
      replayer = new Replayer(sessions, counts, replayGuard);
      peer = replayer;
    } else {
      recorder = new Recorder(options.sampling(), identity, sessions, counts);
      replayer = null;
      guard = new RecordGuard();
      peer = recorder;
    }
  }

  void start(Instrumentation instrumentation, File jar) {
    PluginHost plugins = new PluginHost(instrumentation, jar, this);
    plugins.install();
    Thread worker = AgentThreads.create("repeater-agent", () -> work(plugins));
    worker.start();
    Runtime.getRuntime().addShutdownHook(AgentThreads.create("repeater-exit", () -> exit(worker)));
  }

  private void work(PluginHost plugins) {
    try {
      exiting.await(HEAD_START_MILLIS, TimeUnit.MILLISECONDS);
      Hello hello = identity.hello();
      Link link = new Link(options, hello, peer, () -> status(plugins), log);
      link.start();
      while (!exiting.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
        tick(link, false);
      }
      do {
        tick(link, true);
        Thread.sleep(10);
      } while (!peer.idle() && !link.failing());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | LinkageError e) {
      if (recorder != null) {
        recorder.stop();
      }
      log.print("the agent has stopped, and the application runs on without it: " + e);
    }
  }

  private Heartbeat.Builder status(PluginHost plugins) {
    Heartbeat.Builder status =
        Heartbeat.builder()
            .region(Region.current())
            .counts(counts.snapshot())
            .reached(guard.reached())
            .plugins(plugins.status());
    peer.report(status);
    return status;
  }

  private void tick(Link link, boolean last) {
    try {
      sessions.closeOverdue();
      peer.tick(link, last);
    } catch (OutOfMemoryError ignored) {
      // The application may survive a shortage, and then the next tick takes up the work.
    }
  }

  private void exit(Thread worker) {
    exiting.countDown();
    if (peer.idle()) {
      return;
    }
    try {
      worker.join(FLUSH_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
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
  public @Nullable Task claim(String ticket) {
    return replayer == null ? null : replayer.claim(ticket);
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
