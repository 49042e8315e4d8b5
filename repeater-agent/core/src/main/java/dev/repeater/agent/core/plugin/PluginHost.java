package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Agent;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.TreeMap;

/** The plugins of the agent's jar. */
public final class PluginHost {
  public PluginHost(Instrumentation instrumentation, File agentJar, Agent agent) {}

  /** Starts weaving, of the classes already loaded too. */
  public void install() {}

  /** Returns the state of each plugin by name, as a heartbeat carries it. */
  public Map<String, String> status() {
    return new TreeMap<>();
  }
}
