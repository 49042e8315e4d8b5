package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.hook.Gate;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.weave.JdkInternals;
import dev.repeater.agent.core.weave.LoadedClasses;
import dev.repeater.agent.core.weave.Rule;
import dev.repeater.agent.core.weave.SectionLoader;
import dev.repeater.agent.core.weave.Weaver;
import dev.repeater.model.Problem;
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
import org.jspecify.annotations.Nullable;

/** The plugins of the agent's jar. */
public final class PluginHost {
  private static final String INDEX = SectionLoader.ROOT + "plugins.index";
  private static final String SERVICES = "META-INF/services/" + Plugin.class.getName();

  private final Instrumentation instrumentation;
  private final ZipFile jar;
  private final Agent agent;
  private final Sessions sessions;
  private final List<PluginStatus> statuses = new CopyOnWriteArrayList<>();
  private final List<HostedPlugin> declared = new ArrayList<>();
  private final Dispatcher dispatcher;
  private @Nullable LoadedClasses classes;
  private int suspended;

  public PluginHost(Instrumentation instrumentation, ZipFile jar, Agent agent, Sessions sessions) {
    this.instrumentation = instrumentation;
    this.jar = jar;
    this.agent = agent;
    this.sessions = sessions;
    dispatcher = new Dispatcher(agent);
  }

  /**
   * Starts weaving, of the classes already loaded too. No hook runs yet.
   *
   * @param late whether the application is running already
   */
  public void install(boolean late) {
    try {
      List<Rule> rules = declare();
      Weaver weaver = new Weaver(rules, dispatcher, new JdkInternals(instrumentation));
      classes = new LoadedClasses(instrumentation, weaver, rules);
      classes.weave(late);
      if (late && agent.replaying()) {
        List<Class<?>> loaded = classes.loaded();
        for (HostedPlugin plugin : declared) {
          plugin.wake(loaded);
        }
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("the plugins cannot be installed: " + e, e);
    }
  }

  /** Returns a number that changes for as long as the application loads classes. */
  public int classLoads() {
    return classes == null ? 0 : classes.loads();
  }

  public void runHooks() {
    Gate.open(dispatcher);
  }

  public void stopHooks() {
    Gate.close();
  }

  /** Restores the bytecode, and returns what could not be restored, or an empty text. */
  public String uninstall() {
    stopHooks();
    List<String> refused = classes == null ? Collections.<String>emptyList() : classes.restore();
    return refused.isEmpty()
        ? ""
        : "the JVM would not restore "
            + refused.get(0)
            + (refused.size() > 1 ? " and " + (refused.size() - 1) + " more classes" : "")
            + ", where no hook runs any more";
  }

  /** Keeps a new session from passing for whole while a plugin may miss its calls. */
  public void admit(Session session) {
    for (int i = 0; i < statuses.size(); i++) {
      statuses.get(i).admit(session);
    }
  }

  /** Does what was put off, and returns whether the number of suspended plugins has changed. */
  public boolean tick(long now) {
    if (classes != null && classes.catchUp()) {
      for (Session session : sessions.all()) {
        session.problem(Problem.Kind.INCOMPLETE, "a class was woven late, for want of memory");
      }
    }
    int before = suspended;
    suspended = 0;
    for (int i = 0; i < statuses.size(); i++) {
      statuses.get(i).tick(now);
      suspended += statuses.get(i).suspended() ? 1 : 0;
    }
    return suspended != before;
  }

  /** Returns a sentence for each plugin that keeps sessions from being whole. */
  public List<String> troubles() {
    List<String> troubles = new ArrayList<>();
    for (PluginStatus plugin : statuses) {
      plugin.addTroubles(troubles);
    }
    return troubles;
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
          rules.addAll(declare(found, folders));
        }
      } catch (ServiceConfigurationError | LinkageError e) {
        newStatus(plugin).broken("it cannot be loaded: " + e);
      }
    }
    return rules;
  }

  private List<Rule> declare(Plugin plugin, List<String> folders) {
    PluginStatus status = newStatus(plugin.name());
    HostedPlugin hosted = new HostedPlugin(jar, folders, agent, status);
    try {
      plugin.declare(hosted);
      declared.add(hosted);
      return hosted.rules;
    } catch (RuntimeException | LinkageError e) {
      status.broken("its declarations failed with " + e);
      return Collections.emptyList();
    }
  }

  private PluginStatus newStatus(String name) {
    PluginStatus status = new PluginStatus(name, agent, sessions);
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
