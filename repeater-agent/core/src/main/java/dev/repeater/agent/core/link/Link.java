package dev.repeater.agent.core.link;

import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.status.Log;
import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Refusal;
import dev.repeater.model.link.Settings;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a connection to the console, and prints one line each time that its state changes. */
public final class Link {
  private static final long SHORTEST_PAUSE_MILLIS = 200;
  private static final long LONGEST_PAUSE_MILLIS = 5000;
  private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(60);

  private final Options options;
  private final Hello hello;
  private final Peer peer;
  private final Orders orders;
  private final Supplier<Heartbeat.Builder> status;
  private final Log log;
  private final Dialer dialer;
  private volatile @Nullable Connection accepted;
  private final CountDownLatch tried = new CountDownLatch(1);
  private volatile String news = "";
  private volatile boolean ended;
  private volatile boolean failing;
  private volatile long revision;
  private volatile boolean starved;
  private volatile long lastPulse = System.nanoTime();
  private long pauseMillis = SHORTEST_PAUSE_MILLIS;
  private String state = "";

  public Link(
      Options options,
      Hello hello,
      Peer peer,
      Orders orders,
      Supplier<Heartbeat.Builder> status,
      Log log) {
    this.options = options;
    this.hello = hello;
    this.peer = peer;
    this.orders = orders;
    this.status = status;
    this.log = log;
    dialer = new Dialer(options.server(), options.token(), this::starved);
  }

  public void start() {
    dialer.dial(new Connection(this), 0);
  }

  /** Waits for the first try to end, and returns the line that was printed about it. */
  public String awaitFirstNews(long millis) throws InterruptedException {
    return tried.await(millis, TimeUnit.MILLISECONDS) ? news : "the server has not answered yet";
  }

  /** Hangs up for good, and waits for the link's thread to end. */
  public void close() {
    ended = true;
    accepted = null;
    dialer.close();
  }

  /** Sends a message from any thread. With no connection it is dropped. */
  public void send(Message message) {
    Connection connection = accepted;
    if (connection != null) {
      connection.send(() -> message);
    }
  }

  /** Sends the agent's status now. */
  public void beat() {
    Connection connection = accepted;
    if (connection != null) {
      // Taken on the link's thread, so that an older status never follows a newer.
      connection.send(() -> status.get().revision(revision).build());
    }
  }

  /**
   * Returns whether a full heap has cost the link a message, a timer or its thread. Netty says
   * nothing of a lost timer, so that shows only as silence.
   */
  public boolean broken() {
    return starved || System.nanoTime() - lastPulse > SILENT_NANOS;
  }

  void starved() {
    starved = true;
  }

  /** Notes that the link's thread is at work, with or without a connection. */
  void pulse() {
    lastPulse = System.nanoTime();
  }

  /** Returns whether the last try to reach the console failed. */
  public boolean failing() {
    return failing;
  }

  void opened(Connection connection) {
    connection.send(() -> hello);
  }

  void received(Message message, Connection connection) {
    if (ended) {
      return;
    }
    if (message instanceof Settings) {
      orders.freezeApp(((Settings) message).frozen());
      peer.configure((Settings) message);
      revision = ((Settings) message).revision();
    }
    if (message instanceof Refusal) {
      connection.refused(((Refusal) message).reason());
    } else if (accepted == null) {
      accepted = connection;
      failing = false;
      pauseMillis = SHORTEST_PAUSE_MILLIS;
      say(
          "connected",
          String.format(
              "connected to %s as app %s, build %s, in %s mode",
              options.server(),
              hello.app(),
              hello.build(),
              hello.mode().name().toLowerCase(Locale.ROOT)));
      beat();
      peer.connected(this);
    } else if (message instanceof Settings) {
      beat();
    } else if (message instanceof Command) {
      orders.obey((Command) message);
      beat();
    } else {
      peer.received(message, this);
    }
  }

  void closed(String reason, boolean refused) {
    if (ended) {
      return;
    }
    pulse();
    String what =
        refused
            ? "the server at " + options.server() + " refused this agent: "
            : (accepted != null ? "lost" : "cannot reach")
                + " the server at "
                + options.server()
                + ": ";
    // An outage shows as one error after another; a refusal is news each time that it changes.
    say(
        refused ? reason : "unreachable",
        what
            + reason.replaceFirst("\\.$", "")
            + ". The application runs on, and the agent keeps trying.");
    accepted = null;
    failing = true;
    peer.disconnected();
    // A fleet that lost its console should not come back in step.
    long pause = pauseMillis / 2 + ThreadLocalRandom.current().nextLong(pauseMillis / 2);
    pauseMillis = Math.min(LONGEST_PAUSE_MILLIS, 2 * pauseMillis);
    dialer.dial(new Connection(this), pause);
  }

  private void say(String next, String line) {
    if (!next.equals(state)) {
      state = next;
      news = line;
      log.print(line);
      tried.countDown();
    }
  }
}
