package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.core.weave.SectionLoader;
import java.util.List;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Sees one plugin's classes, the agent's API and model, and whatever its parent sees. */
final class PluginLoader extends SectionLoader {
  static {
    registerAsParallelCapable();
  }

  /** Takes the library's loader as its parent, or null for a plugin that sees only the JDK. */
  PluginLoader(ZipFile jar, List<String> folders, @Nullable ClassLoader library) {
    super(jar, folders, library == null ? platform() : library);
  }

  static boolean isAgentType(String binaryName) {
    return binaryName.startsWith("dev.repeater.agent.api.")
        || binaryName.startsWith("dev.repeater.model.");
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return isAgentType(name)
        ? Class.forName(name, false, Plugin.class.getClassLoader())
        : super.loadClass(name, resolve);
  }
}
