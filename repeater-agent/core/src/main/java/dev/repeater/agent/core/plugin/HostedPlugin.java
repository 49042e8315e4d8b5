package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.weave.Rule;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** One plugin's declarations, and its hooks for each copy of its library. */
final class HostedPlugin implements Declarations {
  final List<Rule> rules = new ArrayList<>();
  private final ZipFile jar;
  private final List<String> folders;
  private final Agent agent;
  private final PluginStatus status;
  private final List<String> library = new ArrayList<>();
  private final List<String> sparedCallers = new ArrayList<>();
  private final Map<String, HookSource> sources = new LinkedHashMap<>();

  /**
   * Hangs each copy's hooks on the library's class. A weak map would never let go of them, since
   * they hold their key's loader.
   */
  private final ClassValue<AtomicReference<@Nullable Copy>> copies =
      new ClassValue<AtomicReference<@Nullable Copy>>() {
        @Override
        protected AtomicReference<@Nullable Copy> computeValue(Class<?> libraryClass) {
          return agent.hold(
              new Copy(new PluginLoader(jar, folders, libraryClass.getClassLoader())));
        }
      };

  HostedPlugin(ZipFile jar, List<String> folders, Agent agent, PluginStatus status) {
    this.jar = jar;
    this.folders = folders;
    this.agent = agent;
    this.status = status;
  }

  @Override
  public boolean replaying() {
    return agent.replaying();
  }

  @Override
  public void library(String className) {
    library.add(className);
  }

  @Override
  public void takesEntryCalls() {
    status.markAsEntry();
  }

  @Override
  public void hook(When when, Types types, Methods methods, String hookClass) {
    rules.add(Rule.onMethods(when, types, methods, source(hookClass)));
  }

  @Override
  public void hookCalls(Types types, Methods methods, String hookClass) {
    rules.add(Rule.onCalls(types, methods, source(hookClass), sparedCallers));
  }

  @Override
  public void spareCallers(String... prefixes) {
    Collections.addAll(sparedCallers, prefixes);
  }

  /**
   * Loads the hooks of an entry plugin whose library started unseen, so that it offers a driver.
   */
  void wake(List<Class<?>> loaded) {
    if (status.takesEntryCalls() && !library.isEmpty()) {
      for (Class<?> type : loaded) {
        if (type.getName().equals(library.get(0))) {
          hooks(type);
        }
      }
    }
  }

  private Map<String, Hook> hooks(Class<?> libraryClass) {
    Copy copy = copies.get(libraryClass).get();
    return copy == null ? Collections.<String, Hook>emptyMap() : copy.hooks();
  }

  private HookSource source(String hookClass) {
    HookSource source = sources.get(hookClass);
    if (source == null) {
      source = new Source(hookClass);
      sources.put(hookClass, source);
    }
    return source;
  }

  private final class Source implements HookSource {
    private final String hookClass;

    Source(String hookClass) {
      this.hookClass = hookClass;
    }

    @Override
    public @Nullable Hook hookFor(@Nullable ClassLoader loader) {
      Class<?> libraryClass;
      try {
        libraryClass =
            library.isEmpty() ? Object.class : Class.forName(library.get(0), false, loader);
      } catch (ClassNotFoundException | LinkageError e) {
        status.skipped("class " + library.get(0) + " cannot be loaded");
        return null;
      }
      return hooks(libraryClass).get(hookClass);
    }

    @Override
    public @Nullable String library() {
      return library.isEmpty() ? null : library.get(0).replace('.', '/');
    }

    @Override
    public void woven() {
      status.woven();
    }

    @Override
    public void unwoven(String what, String why) {
      status.unwoven(what, why);
    }

    @Override
    public void missed(When when, String what, String why) {
      status.missed(when, what, why);
    }

    @Override
    public @Nullable String absence() {
      return status.absence();
    }

    @Override
    public void failed() {
      status.failed();
    }

    @Override
    public boolean suspended() {
      return status.suspended();
    }
  }

  /** The hooks for one copy of the library: all of them, or none. */
  private final class Copy {
    private final PluginLoader loader;
    private volatile @Nullable Map<String, Hook> hooks;

    Copy(PluginLoader loader) {
      this.loader = loader;
    }

    Map<String, Hook> hooks() {
      Map<String, Hook> known = hooks;
      if (known != null) {
        return known;
      }
      List<String> needed = new ArrayList<>(library);
      needed.addAll(sources.keySet());
      String missing = new FitCheck(loader).missing(needed);
      if (missing != null) {
        return skip(missing + " is missing");
      }
      try {
        // Classes load outside the lock: a thread that waits for it may hold their loader's.
        List<Constructor<?>> constructors = new ArrayList<>();
        for (String hookClass : sources.keySet()) {
          constructors.add(constructor(Class.forName(hookClass, true, loader)));
        }
        return create(constructors);
      } catch (InvocationTargetException e) {
        if (e.getCause() instanceof VirtualMachineError) {
          // The next call may have the stack or the heap that this one lacks.
          throw (VirtualMachineError) e.getCause();
        }
        return skip("a hook's constructor threw " + e.getCause());
      } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
        return skip("a hook cannot be loaded: " + e);
      }
    }

    private Constructor<?> constructor(Class<?> hookClass) throws NoSuchMethodException {
      try {
        return hookClass.getDeclaredConstructor(Agent.class);
      } catch (NoSuchMethodException e) {
        return hookClass.getDeclaredConstructor();
      }
    }

    private synchronized Map<String, Hook> create(List<Constructor<?>> constructors)
        throws ReflectiveOperationException {
      Map<String, Hook> created = hooks;
      if (created == null) {
        created = new HashMap<>();
        for (Constructor<?> constructor : constructors) {
          constructor.setAccessible(true);
          Object[] arguments = constructor.getParameterCount() == 0 ? null : new Object[] {agent};
          created.put(constructor.getName(), (Hook) constructor.newInstance(arguments));
        }
        hooks = created;
        status.loaded();
      }
      return created;
    }

    private Map<String, Hook> skip(String why) {
      status.skipped(why);
      hooks = Collections.emptyMap();
      return Collections.emptyMap();
    }
  }
}
