package dev.repeater.agent.core;

import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.plugin.PluginHost;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.AgentThreads;
import dev.repeater.agent.core.status.Log;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The agent's own thread, from its first tick to the JVM's exit or the agent's leaving. */
final class Worker implements Runnable, Callable<String>, BooleanSupplier {
  private static final long HEAD_START_MILLIS = 500;
  private static final long LONGEST_HEAD_START_MILLIS = 15_000;
  private static final long CALM_MILLIS = 250;
  private static final long TICK_MILLIS = 50;
  private static final long FLUSH_MILLIS = 3000;
  private static final long SESSIONS_MILLIS = 10_000;
  private static final long FIRST_DIAL_MILLIS = 15_000;

  private final RunningAgent agent;
  private final Control control;
  private final PluginHost plugins;
  private final Sessions sessions;
  private final Peer peer;
  private final Log log;
  private final AtomicReference<@Nullable Callable<String>> seat;
  private final CountDownLatch dialling = new CountDownLatch(1);
  private final Thread thread = AgentThreads.create("repeater-agent", this);
  private final Thread exitHook = AgentThreads.create("repeater-exit", this::exit);
  private volatile @Nullable Link link;
  private volatile boolean exiting;
  private volatile String leftBehind = "the JVM is exiting";

  Worker(
      RunningAgent agent,
      Control control,
      PluginHost plugins,
      Sessions sessions,
      Peer peer,
      Log log,
      AtomicReference<@Nullable Callable<String>> seat) {
    this.agent = agent;
    this.control = control;
    this.plugins = plugins;
    this.sessions = sessions;
    this.peer = peer;
    this.log = log;
    this.seat = seat;
  }

  void start() {
    Runtime.getRuntime().addShutdownHook(exitHook);
    seat.set(this);
    thread.start();
  }

  /** Waits for the first try to reach the console, and returns how it went. */
  String awaitLink() throws InterruptedException {
    dialling.await();
    Link dialled = link;
    if (dialled == null) {
      thread.join(SESSIONS_MILLIS + FLUSH_MILLIS);
      throw new IllegalStateException("it stopped at once; the application's output says why");
    }
    return dialled.awaitFirstNews(FIRST_DIAL_MILLIS);
  }

  /** Says whether the agent replays, through a type that the jar's entry point shares. */
  @Override
  public boolean getAsBoolean() {
    return control.replaying();
  }

  /** Detaches the agent, and returns what could not be undone, or an empty text. */
  @Override
  public String call() throws InterruptedException {
    control.leave();
    thread.join();
    return leftBehind;
  }

  @Override
  public void run() {
    try {
      serve();
    } catch (RuntimeException | Error e) {
      dialling.countDown();
      stopped(e);
    }
    if (!exiting) {
      leave();
    }
  }

  private void serve() {
    if (!agent.attachedLate()) {
      giveHeadStart();
    }
    Link dialled = dial();
    dialling.countDown();
    while (!control.leaving()) {
      if (pause(TICK_MILLIS)) {
        flush(dialled);
        return;
      }
      if (control.weavingIsDue()) {
        plugins.install(true);
        control.woven();
        dialled.beat();
      }
      tick(dialled, false);
      dialled = dialled.broken() ? replace(dialled) : dialled;
    }
    long deadline = deadline(SESSIONS_MILLIS);
    // The rest of a replayed call would be real, so only its own time-out bounds that wait.
    while (!sessions.isEmpty()
        && (agent.replaying() || System.nanoTime() - deadline < 0)
        && !pause(TICK_MILLIS)) {
      tick(dialled, false);
    }
    flush(dialled);
  }

  private Link dial() {
    Link dialled = agent.newLink();
    link = dialled;
    dialled.start();
    return dialled;
  }

  private Link replace(Link broken) {
    try {
      // A try that failed halfway may have left a newer one.
      Objects.requireNonNull(link).close();
      peer.disconnected();
      return dial();
    } catch (OutOfMemoryError stillShort) {
      return broken;
    }
  }

  /**
   * Lets the application set up networking before the agent uses it. A recording agent has nothing
   * to send yet, so it also leaves the cores to a start that is still loading classes.
   */
  private void giveHeadStart() {
    long latest = deadline(LONGEST_HEAD_START_MILLIS);
    int loads = plugins.classLoads();
    boolean starting = !pause(HEAD_START_MILLIS) && !agent.replaying();
    while (starting && loads != plugins.classLoads() && !agent.hasSeenCalls()) {
      loads = plugins.classLoads();
      starting = !pause(CALM_MILLIS) && !control.leaving() && System.nanoTime() - latest < 0;
    }
  }

  private void stopped(Throwable cause) {
    log.print("the agent has stopped, and the application runs on without it: " + cause);
    Link dialled = link;
    if (dialled != null) {
      dialled.close();
    }
    // A replay's mocks and guard stay until a person takes them away.
    boolean stays = agent.replaying();
    while (stays) {
      stays = !control.leaving() && !pause(TICK_MILLIS);
    }
    control.leave();
  }

  private void tick(Link to, boolean last) {
    try {
      sessions.closeOverdue();
      control.settle();
      if (plugins.tick(System.nanoTime())) {
        to.beat();
      }
      peer.tick(to, last);
    } catch (OutOfMemoryError ignored) {
      // The application may survive a shortage, and then the next tick takes up the work.
    }
  }

  private void flush(Link to) {
    long deadline = deadline(FLUSH_MILLIS);
    do {
      tick(to, true);
      AgentThreads.sleep(10);
    } while (!peer.idle() && !to.failing() && System.nanoTime() - deadline < 0);
    to.beat();
  }

  private void leave() {
    String unrestored = "";
    try {
      try {
        Link dialled = link;
        if (dialled != null) {
          dialled.close();
        }
        peer.close();
      } finally {
        unrestored = plugins.uninstall();
        Runtime.getRuntime().removeShutdownHook(exitHook);
      }
    } catch (RuntimeException | Error e) {
      unrestored = "cleaning up failed with " + e;
    }
    agent.releaseHoldings();
    leftBehind = unrestored;
    log.print("the agent has left" + (unrestored.isEmpty() ? "" : ", but " + unrestored));
    seat.set(null);
  }

  private void exit() {
    exiting = true;
    LockSupport.unpark(thread);
    if (!peer.idle()) {
      AgentThreads.join(thread, FLUSH_MILLIS);
    }
  }

  /** Returns whether the JVM is exiting. */
  private boolean pause(long millis) {
    // Waiting for a latch would allocate, and the application may have filled the heap.
    AgentThreads.sleep(exiting ? 0 : millis);
    // Containers interrupt threads that they do not know, which is no order to leave.
    Thread.interrupted();
    return exiting;
  }

  private static long deadline(long millis) {
    return System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
  }
}
