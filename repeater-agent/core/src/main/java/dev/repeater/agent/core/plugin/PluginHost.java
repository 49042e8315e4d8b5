package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.weave.JdkInternals;
import dev.repeater.agent.core.weave.Rule;
import dev.repeater.agent.core.weave.SectionLoader;
import dev.repeater.agent.core.weave.Transformer;
import dev.repeater.agent.core.weave.Weaver;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipFile;

/** The plugins of the agent's jar. */
public final class PluginHost {
  private static final String INDEX = SectionLoader.ROOT + "plugins.index";
  private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

  private final Instrumentation instrumentation;
  private final File agentJar;
  private final Agent agent;
  private final List<PluginStatus> statuses = new CopyOnWriteArrayList<>();

  public PluginHost(Instrumentation instrumentation, File agentJar, Agent agent) {
    this.instrumentation = instrumentation;
    this.agentJar = agentJar;
    this.agent = agent;
  }

  /** Starts weaving, of the classes already loaded too. */
  public void install() {
    try {
      List<Rule> rules = declare();
      Dispatcher dispatcher = new Dispatcher(agent);
      Bridge.connect(dispatcher);
      Weaver weaver = new Weaver(rules, dispatcher, new JdkInternals(instrumentation));
      new Transformer(weaver, rules).install(instrumentation);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("the plugins cannot be installed: " + e, e);
    }
  }

  /** Returns the state of each plugin by name, as a heartbeat carries it. */
  public Map<String, String> status() {
    Map<String, String> status = new TreeMap<>();
    for (PluginStatus plugin : statuses) {
      plugin.addTo(status);
    }
    return status;
  }

  /** Collects every plugin's rules. A module that lists no plugin holds code that they share. */
  List<Rule> declare() throws IOException {
    // Left open, since hooks load from it for as long as the JVM runs.
    ZipFile jar = new ZipFile(agentJar);
    List<String> plugins = new ArrayList<>();
    List<String> shared = new ArrayList<>();
    for (String folder : folders(jar)) {
      boolean listsPlugins = jar.getEntry(SectionLoader.ROOT + folder + '/' + SERVICES) != null;
      (listsPlugins ? plugins : shared).add(folder);
    }
    List<Rule> rules = new ArrayList<>();
    for (String plugin : plugins) {
      List<String> folders = new ArrayList<>(shared);
      folders.add(0, plugin);
      try {
        for (Plugin found :
            ServiceLoader.load(Plugin.class, new PluginLoader(jar, folders, null))) {
          rules.addAll(declare(found, jar, folders));
        }
      } catch (ServiceConfigurationError | LinkageError e) {
        newStatus(plugin).skipped("it cannot be loaded: " + e);
      }
    }
    return rules;
  }

  private List<Rule> declare(Plugin plugin, ZipFile jar, List<String> folders) {
    PluginStatus status = newStatus(plugin.name());
    HostedPlugin hosted = new HostedPlugin(jar, folders, agent, status);
    try {
      plugin.declare(hosted);
      return hosted.rules;
    } catch (RuntimeException | LinkageError e) {
      status.skipped("its declarations failed with " + e);
      return Collections.emptyList();
    }
  }

  private PluginStatus newStatus(String name) {
    PluginStatus status = new PluginStatus(name);
    statuses.add(status);
    return status;
  }

  /** Reads the index, which the build writes as a class path of one jar for each folder. */
  private static List<String> folders(ZipFile jar) throws IOException {
    List<String> folders = new ArrayList<>();
    try (InputStream in = jar.getInputStream(jar.getEntry(INDEX))) {
      String index = new String(SectionLoader.readAll(in), StandardCharsets.UTF_8);
      for (StringTokenizer jars = new StringTokenizer(index, ","); jars.hasMoreTokens(); ) {
        String path = jars.nextToken();
        folders.add(path.substring(0, path.length() - ".jar".length()));
      }
    }
    return folders;
  }
}
