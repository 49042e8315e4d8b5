package dev.repeater.cli.run;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.time.Duration;

/** Starts a run and follows it to its end. */
public final class Replayer {
  private static final long POLL_MILLIS = 150;

  private final Api api;
  private final Terminal terminal;

  public Replayer(Api api, Terminal terminal) {
    this.api = api;
    this.terminal = terminal;
  }

  public Reply replay(String app, RunRequest request) throws InterruptedException {
    Reply reply = api.post(Target.of("api", "apps", app, "runs"), request);
    Run run = reply.as(Run.class);
    Progress progress = new Progress(terminal);
    long start = System.nanoTime();
    boolean warned = warn(run);
    while (!run.isOver()) {
      progress.show(run, Duration.ofNanos(System.nanoTime() - start));
      Thread.sleep(POLL_MILLIS);
      reply = follow(run);
      run = reply.as(Run.class);
      warned = warned || warn(run);
    }
    if (run.error() != null) {
      terminal.error(run.error());
    }
    return reply;
  }

  private boolean warn(Run run) {
    if (run.warning() != null) {
      terminal.note("Warning: " + run.warning());
    }
    return run.warning() != null;
  }

  private Reply follow(Run run) {
    try {
      return api.get(Target.of("api", "apps", run.app(), "runs", run.id()));
    } catch (Failure e) {
      terminal.error(
          "Lost track of the run after %s of %s recordings; 'repeater runs --app %s %s' shows how it ended"
              .formatted(run.done(), run.total(), run.app(), run.id()));
      throw e;
    }
  }
}
