package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.Effect;
import java.io.File;
import java.io.IOException;
import java.util.Objects;

/** Guards the one method behind {@code ProcessBuilder}, its pipelines and {@code Runtime.exec}. */
final class ProcessHook extends GuardHook {
  ProcessHook(Agent agent) {
    super(agent);
  }

  @Override
  void check(Invocation call) {
    String program = name(((String[]) Objects.requireNonNull(call.argument(0)))[0]);
    if (guard.allows(Guard.PROCESS, program, Effect.UNKNOWN)) {
      // The thread that waits for the process to exit is no task of the request.
      call.own();
    } else {
      call.fails(new IOException("Repeater blocked starting " + program + " in a mocked replay"));
    }
  }

  /** A whole command line may be given as the program, and its arguments may be confidential. */
  private static String name(String program) {
    File file = new File(program);
    return file.isFile()
        ? file.getName()
        : new File(program.trim().replaceFirst("(?s)\\s.*", "")).getName();
  }
}
