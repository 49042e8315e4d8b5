package dev.repeater.cli.host;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Exchange;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.jvm.LocalJvms;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reports this machine's JVMs to the console, and hands on the orders that come back. */
final class Poller {
  private static final Target LINK = Target.of("api", "host-link");
  private static final long PAUSE_MILLIS = 2000;
  private static final int MAX_JVMS = 500;

  /**
   * Looking reads each JVM's counters, memory map and threads, which costs far more than a poll.
   */
  private static final int POLLS_PER_LOOK = 5;

  record Jvm(
      long pid, String startedAt, String main, @Nullable String app, @Nullable Boolean attached) {}

  record Poll(
      String name, String session, List<Jvm> jvms, List<Mounter.Result> results, boolean leaving) {}

  private final String session = UUID.randomUUID().toString();
  private final Queue<Mounter.Result> results = new ConcurrentLinkedQueue<>();
  private final Semaphore finished = new Semaphore(0);

  /** Apart from the polls, so that a JVM which is slow to answer does not make the host expire. */
  private final ExecutorService worker = Executors.newSingleThreadExecutor();

  private final String name;
  private final Api api;
  private final Mounter mounter;
  private final Terminal terminal;
  private String said = "";
  private boolean left;
  private long polls;
  private List<Jvm> listed = List.of();

  Poller(String name, Api api, Mounter mounter, Terminal terminal) {
    this.name = name;
    this.api = api;
    this.mounter = mounter;
    this.terminal = terminal;
  }

  /** Ends only with a {@link Failure}, for what trying again cannot mend. */
  void run() throws InterruptedException {
    while (poll()) {
      boolean unused = finished.tryAcquire(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  /** Frees the name at once. Agents that were attached stay. */
  synchronized void leave() {
    left = true;
    try {
      api.exchange(LINK, new Poll(name, session, List.of(), List.copyOf(results), true));
    } catch (IOException unreachable) {
      terminal.note("The server will notice by itself that this host has gone.");
    }
  }

  private synchronized boolean poll() {
    if (left) {
      return false;
    }
    // Results stay until a poll that carries them is answered, so a restart of the console loses
    // none.
    List<Mounter.Result> sent = List.copyOf(results);
    if (polls++ % POLLS_PER_LOOK == 0 || !sent.isEmpty()) {
      listed = jvms();
    }
    try {
      Exchange answer = api.exchange(LINK, new Poll(name, session, listed, sent, false));
      if (answer.status() == 200) {
        List<Mounter.Order> orders =
            new Reply(JsonParser.parseString(answer.body()).getAsJsonObject())
                .items(Mounter.Order.class);
        results.removeAll(sent);
        say("Host " + name + " is connected to " + mounter.server());
        orders.forEach(order -> worker.execute(() -> carryOut(order)));
      } else {
        refused(answer);
      }
    } catch (IOException | JsonParseException | IllegalStateException e) {
      say("No answer from " + mounter.server() + " (" + e.getMessage() + "); still trying");
    }
    return true;
  }

  private void refused(Exchange answer) {
    Optional<String> detail = Api.detail(answer);
    if (answer.status() == 401 && detail.isPresent()) {
      throw new Failure(
          mounter.server()
              + " does not accept the token; make one with 'repeater token create --mode host'");
    } else if ((answer.status() == 400 || answer.status() == 403) && detail.isPresent()) {
      throw new Failure(detail.get());
    }
    say(
        detail.orElse(mounter.server() + " answers with status " + answer.status() + ".")
            + " Still trying.");
  }

  private List<Jvm> jvms() {
    return LocalJvms.list().stream()
        .map(
            jvm ->
                new Jvm(
                    jvm.pid(),
                    Mounter.startOf(jvm),
                    jvm.main(),
                    mounter.allowed().app(jvm.main()).orElse(null),
                    jvm.attached()))
        .sorted(Comparator.comparing(jvm -> jvm.app() == null))
        .limit(MAX_JVMS)
        .toList();
  }

  private void carryOut(Mounter.Order order) {
    String error = null;
    try {
      terminal.line(mounter.carryOut(order));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      error = "The host was stopped";
    } catch (RuntimeException e) {
      error = e instanceof Failure ? String.valueOf(e.getMessage()) : e.toString();
      terminal.line("Refused or failed: " + error);
    }
    results.add(new Mounter.Result(order.id(), error));
    finished.release();
  }

  /** Says a thing once for as long as it stays true. */
  private void say(String news) {
    if (!news.equals(said)) {
      said = news;
      terminal.line(news);
    }
  }
}
