package dev.repeater.agent.core.plugin;

import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.core.weave.JdkInternals;
import dev.repeater.agent.core.weave.SectionLoader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.Arrays;
import java.util.HashSet;
import java.util.zip.ZipFile;

/** The first code to run in the agent's own loader. It readies the JVM for the rest. */
public final class Launcher {
  private static final String[] BRIDGE = {
    "dev.repeater.agent.bridge.Frame", "dev.repeater.agent.bridge.Bridge",
  };
  private static final String ZSTD = "com.github.luben.zstd";

  private Launcher() {}

  public static void prepare(Instrumentation instrumentation, ZipFile jar)
      throws IOException, ReflectiveOperationException {
    JdkInternals internals = new JdkInternals(instrumentation);
    if (!hasBridge()) {
      for (String name : BRIDGE) {
        String path = SectionLoader.ROOT + "bridge/" + name.replace('.', '/') + ".class";
        try (InputStream in = jar.getInputStream(jar.getEntry(path))) {
          internals.define(name, SectionLoader.readAll(in));
        }
      }
    }
    internals.allowNativeCode(
        "dev.repeater.zstd", new HashSet<>(Arrays.asList(ZSTD, ZSTD + ".util")));
  }

  /** The boot loader never lets go of a class, so an earlier agent's bridge is used again. */
  private static boolean hasBridge() throws ReflectiveOperationException {
    Class<?> bridge;
    try {
      bridge = Class.forName(BRIDGE[1], false, null);
    } catch (ClassNotFoundException firstAgent) {
      return false;
    }
    if (bridge.getField("VERSION").getInt(null) != Bridge.VERSION) {
      throw new IllegalStateException("this JVM has had an agent of another version; restart it");
    }
    return true;
  }
}
