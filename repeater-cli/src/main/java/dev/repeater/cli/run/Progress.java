package dev.repeater.cli.run;

import dev.repeater.cli.terminal.Terminal;
import java.time.Duration;

/**
 * Shows how far a run is: as a bar on a terminal, and in a log as a line for each tenth at most.
 */
final class Progress {
  private static final int BAR_WIDTH = 30;
  private static final Duration PAUSE = Duration.ofSeconds(2);

  private final Terminal terminal;
  private boolean saidWaiting;
  private long saidTenths;
  private Duration quietUntil = PAUSE;

  Progress(Terminal terminal) {
    this.terminal = terminal;
  }

  void show(Run run, Duration elapsed) {
    boolean waiting = run.state().equals("waiting");
    String counts =
        run.done() + "/" + run.total() + (run.failed() > 0 ? ", " + run.failed() + " failed" : "");
    if (terminal.redraws()) {
      int full = (int) share(run, BAR_WIDTH);
      String bar = "[" + "#".repeat(full) + "-".repeat(BAR_WIDTH - full) + "] ";
      terminal.status(bar + (waiting ? "waiting for a free agent with mode=replay" : counts));
      return;
    }
    if (elapsed.compareTo(quietUntil) < 0) {
      return;
    }
    if (waiting && !saidWaiting) {
      saidWaiting = true;
      terminal.note("Run " + run.id() + " is waiting for a free agent with mode=replay");
    } else if (share(run, 10) > saidTenths) {
      saidTenths = share(run, 10);
      quietUntil = elapsed.plus(PAUSE);
      terminal.note("Replayed " + counts);
    }
  }

  private static long share(Run run, int whole) {
    return run.total() == 0 ? 0 : Math.min(whole, run.done() * whole / run.total());
  }
}
