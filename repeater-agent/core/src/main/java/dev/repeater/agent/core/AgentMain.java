package dev.repeater.agent.core;

import dev.repeater.agent.core.option.OptionException;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.status.Log;
import java.io.File;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Where the agent jar's premain enters the private loader. */
public final class AgentMain {
  private AgentMain() {}

  public static void start(@Nullable String arguments, Instrumentation instrumentation, File jar) {
    Log log = new Log(System.err);
    try {
      Options options = Options.parse(arguments, System.getenv());
      new RunningAgent(options, log).start(instrumentation, jar);
    } catch (OptionException e) {
      log.print(e.getMessage() + " The application runs without the agent.");
    }
  }
}
