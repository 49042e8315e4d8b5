package dev.repeater.agent.core;

import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.option.OptionException;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.status.Log;
import dev.repeater.model.link.Mode;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Where the agent jar's premain enters the private loader. They share only the JDK's types. */
public final class AgentMain {
  private AgentMain() {}

  /**
   * Starts the agent. If the seat is empty afterwards, what it returns is the reason.
   *
   * @param late whether the application is running already; the state of the link is then returned
   * @param seat holds the way to detach the agent, for as long as it is in the JVM
   */
  public static String start(
      @Nullable String arguments,
      Map<String, String> variables,
      Instrumentation instrumentation,
      ZipFile jar,
      boolean late,
      AtomicReference<@Nullable Callable<String>> seat)
      throws InterruptedException {
    Options options;
    try {
      options = Options.parse(arguments, variables);
    } catch (OptionException e) {
      return String.valueOf(e.getMessage());
    }
    if (late && options.mode() == Mode.REPLAY && options.forPlugin("port") == null) {
      return "a container that is running does not tell its port; add port=NUMBER.";
    }
    boolean wasQuiet = ThreadState.quiet(true);
    try {
      Worker worker =
          new RunningAgent(options, new Log(System.err), instrumentation, jar, late).start(seat);
      return late ? worker.awaitLink() : "";
    } finally {
      ThreadState.quiet(wasQuiet);
    }
  }
}
