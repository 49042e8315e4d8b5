package dev.repeater.e2e.weaver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.servlet.GenericServlet;
import javax.servlet.Servlet;
import javax.servlet.ServletConfig;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AwkwardHostTest {
  @Test
  void theApplicationSeesOnlyThePremain() throws IOException {
    try (ZipFile jar = new ZipFile(Built.agentJar().toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .filteredOn(name -> !name.startsWith("META-INF/repeater/"))
          .containsOnly(
              "META-INF/MANIFEST.MF",
              "dev/repeater/agent/Premain.class",
              "dev/repeater/agent/package-info.class",
              "dev/repeater/agent/core/weave/SectionLoader.class",
              "dev/repeater/agent/core/weave/SectionLoader$Resource.class",
              "dev/repeater/agent/core/weave/SectionLoader$Resources.class");
    }
  }

  @Test
  void halfALibraryASealedLoaderAndASecondAgentStopNothing(@TempDir Path classes)
      throws IOException {
    for (Class<?> type :
        List.of(
            Host.class,
            Sealed.class,
            Watch.class,
            Servlet.class,
            GenericServlet.class,
            ServletConfig.class,
            ServletRequest.class,
            ServletResponse.class)) {
      String path = type.getName().replace('.', '/') + ".class";
      try (InputStream in = type.getResourceAsStream("/" + path)) {
        Files.createDirectories(classes.resolve(path).getParent());
        Files.copy(in, classes.resolve(path));
      }
    }
    try (TestConsole console = new TestConsole();
        Jvm jvm =
            console
                .attach(Jvm.main(Host.class.getName(), classes.toString()), "sample=all")
                .agent("app=second")
                .start()) {
      jvm.awaitOutput("(?s)served.*the time is \\d+.*internals are closed");
      Map<String, String> plugins =
          console.awaitHeartbeat(beat -> beat.plugins().toString().contains("Sealed")).plugins();
      assertThat(plugins.get("servlet-javax")).matches("skipped: class javax.servlet.* is missing");
      assertThat(plugins.get("ambient in " + Sealed.class.getName()))
          .isEqualTo("skipped: this loader cannot see the agent");
      assertThat(console.awaitHello().app()).isEqualTo("test");
      assertThat(jvm.output()).containsOnlyOnce("given twice").containsOnlyOnce("connected to");
    }
  }

  /** An application that has a few classes of the servlet API and no container. */
  public static final class Host extends GenericServlet {
    public static void main(String[] arguments) throws Exception {
      new Host().service(null, null);
      Object watch = new Sealed().loadClass(Watch.class.getName()).getConstructor().newInstance();
      System.out.println("the time is " + ((LongSupplier) watch).getAsLong());
      boolean open =
          Object.class.getModule().isExported("jdk.internal.misc", Host.class.getModule());
      System.out.println("internals are " + (open ? "open" : "closed"));
      System.in.read();
    }

    @Override
    public void service(ServletRequest request, ServletResponse response) {
      System.out.println("served");
    }
  }

  /** Like an OSGi bundle's loader, it asks the JDK for nothing but {@code java.*}. */
  public static final class Sealed extends URLClassLoader {
    Sealed() {
      super(new URL[] {Sealed.class.getProtectionDomain().getCodeSource().getLocation()}, null);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      return name.startsWith("java.") ? super.loadClass(name, resolve) : findClass(name);
    }
  }

  public static final class Watch implements LongSupplier {
    @Override
    public long getAsLong() {
      return System.currentTimeMillis();
    }
  }
}
