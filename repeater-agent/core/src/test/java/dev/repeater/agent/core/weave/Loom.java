package dev.repeater.agent.core.weave;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.hook.Gate;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.hook.ThreadState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** Weaves classes into a loader of their own and runs them, with a log of what the agent heard. */
public final class Loom implements AutoCloseable {
  public final List<String> log = new ArrayList<>();
  public final List<Rule> rules = new ArrayList<>();
  public final Agent agent = listener(Agent.class);
  public boolean replaying;
  private Weaver weaver;
  private int sessions;

  public static byte[] bytes(Class<?> type) {
    try (InputStream in = type.getClassLoader().getResourceAsStream(path(type))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String path(Class<?> type) {
    return type.getName().replace('.', '/') + ".class";
  }

  public Task newTask() {
    return listener(Task.class);
  }

  public void openSession() {
    sessions++;
    ThreadState.sessionOpened();
  }

  public Task enterTask() {
    openSession();
    Task task = newTask();
    ThreadState.enter(task);
    return task;
  }

  public HookSource source(Hook hook) {
    return new HookSource() {
      @Override
      public Hook hookFor(ClassLoader loader) {
        return hook;
      }

      @Override
      public void woven() {}

      @Override
      public void unwoven(String what, String why) {
        log.add("unwoven " + what + ": " + why);
      }
    };
  }

  public Weaver weaver() {
    if (weaver == null) {
      Dispatcher dispatcher = new Dispatcher(agent);
      Gate.open(dispatcher);
      weaver = new Weaver(rules, dispatcher, Loom::defineBesideBridge);
    }
    return weaver;
  }

  public Loader load(Class<?>... types) {
    Loader loader = new Loader();
    for (Class<?> type : types) {
      loader.with(type.getName(), bytes(type));
    }
    return loader;
  }

  @Override
  public void close() {
    ThreadState.enter(null);
    for (; sessions > 0; sessions--) {
      ThreadState.sessionClosed();
    }
  }

  private static void defineBesideBridge(String name, byte[] bytes) {
    try {
      MethodHandles.privateLookupIn(Bridge.class, MethodHandles.lookup()).defineClass(bytes);
    } catch (IllegalAccessException e) {
      throw new LinkageError(name, e);
    }
  }

  private <T> T listener(Class<T> type) {
    InvocationHandler handler =
        (self, method, arguments) ->
            switch (method.getName()) {
              case "replaying" -> replaying;
              case "capturing" -> true;
              case "hold" -> new AtomicReference<>(arguments[0]);
              case "session" -> listener(Session.class);
              case "toString" -> type.getSimpleName();
              default -> log.add(method.getName() + " " + arguments[0]);
            };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** Sees the JDK, the bridge and the classes that it was given. */
  public final class Loader extends ClassLoader {
    private final Map<String, byte[]> files = new HashMap<>();
    public boolean seesBridge = true;

    Loader() {
      super(getPlatformClassLoader());
    }

    public Loader with(String name, byte[] bytes) {
      files.put(name.replace('.', '/') + ".class", bytes);
      return this;
    }

    /** Calls the only static method of that name, and throws what it throws. */
    public Object run(String className, String name, Object... arguments) throws Throwable {
      for (Method method : loadClass(className).getDeclaredMethods()) {
        if (method.getName().equals(name)) {
          method.setAccessible(true);
          try {
            return method.invoke(null, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        }
      }
      throw new NoSuchMethodException(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (seesBridge && name.startsWith(Bridge.class.getPackageName())) {
        return Class.forName(name);
      }
      byte[] plain = files.get(name.replace('.', '/') + ".class");
      if (plain == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] woven = weaver().weave(this, name.replace('.', '/'), plain);
      byte[] bytes = woven == null ? plain : woven;
      return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public InputStream getResourceAsStream(String path) {
      byte[] own = files.get(path);
      return own != null ? new ByteArrayInputStream(own) : super.getResourceAsStream(path);
    }
  }
}
