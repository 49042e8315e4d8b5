package dev.repeater.agent.core.link;

import dev.repeater.model.link.Command;

/** Takes what the console says about the agent as a whole. Nothing here may block for long. */
public interface Orders {
  void obey(Command command);

  /** Says whether the app's settings freeze all of its agents. */
  void freezeApp(boolean frozen);
}
