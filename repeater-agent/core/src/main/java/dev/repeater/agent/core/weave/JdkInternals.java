package dev.repeater.agent.core.weave;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The two things that the agent needs from inside the JDK. The packages are exported to the agent's
 * own loader alone, so the application gains no access. It is all reflection, to compile for Java
 * 8.
 */
public final class JdkInternals implements ClassDefiner {
  private final Instrumentation instrumentation;
  private final Object unsafe;
  private final Method defineClass;

  public JdkInternals(Instrumentation instrumentation) throws ReflectiveOperationException {
    this.instrumentation = instrumentation;
    if (javaVersion() == 8) {
      Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      field.setAccessible(true);
      unsafe = field.get(null);
    } else {
      unsafe = internal("jdk.internal.misc", "Unsafe").getMethod("getUnsafe").invoke(null);
    }
    Class<?>[] parameters = {
      String.class, byte[].class, int.class, int.class, ClassLoader.class, ProtectionDomain.class
    };
    defineClass = unsafe.getClass().getMethod("defineClass", parameters);
  }

  /**
   * Defines a class in the boot loader. Appending a jar to its search path instead would need a
   * file, and would switch off class data sharing with a warning.
   */
  @Override
  public void define(String binaryName, byte[] bytes) {
    try {
      defineClass.invoke(unsafe, binaryName, bytes, 0, bytes.length, null, null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot define " + binaryName + ": " + e.getCause(), e);
    }
  }

  /**
   * Lets packages of the agent's loader use JNI without the warning of Java 24 and later. They are
   * put in a module of their own, since the permission of one unnamed module is that of them all.
   */
  public void allowNativeCode(String moduleName, Set<String> packages)
      throws ReflectiveOperationException {
    if (javaVersion() < 24) {
      return;
    }
    Class<?> descriptors = Class.forName("java.lang.module.ModuleDescriptor");
    Object builder = descriptors.getMethod("newOpenModule", String.class).invoke(null, moduleName);
    builder.getClass().getMethod("packages", Set.class).invoke(builder, packages);
    Object descriptor = builder.getClass().getMethod("build").invoke(builder);
    Class<?> modules = internal("jdk.internal.module", "Modules");
    Object module =
        modules
            .getMethod("defineModule", ClassLoader.class, descriptors, URI.class)
            .invoke(null, JdkInternals.class.getClassLoader(), descriptor, null);
    Class<?> type = module.getClass();
    modules.getMethod("addReads", type, type).invoke(null, module, moduleOf(Object.class));
    Object access =
        internal("jdk.internal.access", "SharedSecrets")
            .getMethod("getJavaLangAccess")
            .invoke(null);
    Class.forName("jdk.internal.access.JavaLangAccess")
        .getMethod("addEnableNativeAccess", type)
        .invoke(access, module);
  }

  private Class<?> internal(String packageName, String name) throws ReflectiveOperationException {
    share(moduleOf(Object.class), packageName, false);
    return Class.forName(packageName + '.' + name);
  }

  /** Opens a class's package to the agent's own loader, where that takes a permission. */
  public void open(Class<?> type) throws ReflectiveOperationException {
    if (javaVersion() > 8) {
      share(moduleOf(type), type.getPackage().getName(), true);
    }
  }

  private void share(Object module, String packageName, boolean deeply)
      throws ReflectiveOperationException {
    Set<?> none = Collections.emptySet();
    Map<?, ?> nothing = Collections.emptyMap();
    Map<?, ?> exports =
        Collections.singletonMap(packageName, Collections.singleton(moduleOf(JdkInternals.class)));
    Instrumentation.class
        .getMethod(
            "redefineModule",
            module.getClass(),
            Set.class,
            Map.class,
            Map.class,
            Set.class,
            Map.class)
        .invoke(instrumentation, module, none, exports, deeply ? exports : nothing, none, nothing);
  }

  private static Object moduleOf(Class<?> type) throws ReflectiveOperationException {
    return Class.class.getMethod("getModule").invoke(type);
  }

  private static int javaVersion() {
    @Nullable String version = System.getProperty("java.specification.version");
    return version == null || version.startsWith("1.") ? 8 : Integer.parseInt(version);
  }
}
