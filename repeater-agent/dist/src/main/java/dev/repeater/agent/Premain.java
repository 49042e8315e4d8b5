package dev.repeater.agent;

import dev.repeater.agent.core.weave.SectionLoader;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Starts the agent in a loader of its own. It never throws, since that would end the JVM. */
public final class Premain {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private Premain() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    if (STARTED.getAndSet(true)) {
      System.err.println("[repeater] the agent was given twice; only the first is used");
      return;
    }
    try {
      start(options, instrumentation);
    } catch (Throwable e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      System.err.println("[repeater] the agent could not start, and stays off: " + cause);
    }
  }

  private static void start(@Nullable String options, Instrumentation instrumentation)
      throws Exception {
    File file = new File(Premain.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ZipFile jar = new ZipFile(file);
    ClassLoader loader =
        new SectionLoader(jar, Collections.singletonList("core"), SectionLoader.platform());
    loader
        .loadClass("dev.repeater.agent.core.plugin.Launcher")
        .getMethod("prepare", Instrumentation.class, ZipFile.class)
        .invoke(null, instrumentation, jar);
    loader
        .loadClass("dev.repeater.agent.core.AgentMain")
        .getMethod("start", String.class, Instrumentation.class, File.class)
        .invoke(null, options, instrumentation, file);
  }
}
