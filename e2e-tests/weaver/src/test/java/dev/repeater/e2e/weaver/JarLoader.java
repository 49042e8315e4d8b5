package dev.repeater.e2e.weaver;

import dev.repeater.agent.bridge.Bridge;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.TreeMap;

/** Defines the given classes, takes resources from their jars, and sees the JDK and the bridge. */
final class JarLoader extends URLClassLoader {
  private final Map<String, byte[]> classes;

  JarLoader(Map<String, byte[]> classes, String... jars) throws IOException {
    super(new URL[0], getPlatformClassLoader());
    this.classes = classes;
    for (String jar : jars) {
      addURL(DiceJvm.jar(jar).toUri().toURL());
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(Bridge.class.getPackageName())) {
      return Class.forName(name);
    }
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** Has the JVM link, and so verify, every class. Returns those that it could not, with why. */
  Map<String, LinkageError> linkAll() throws ClassNotFoundException {
    Map<String, LinkageError> failures = new TreeMap<>();
    for (String name : classes.keySet()) {
      try {
        // Reflection links a class without initialising it.
        var unused = loadClass(name).getConstructors();
      } catch (LinkageError e) {
        failures.put(name, e);
      }
    }
    return failures;
  }
}
