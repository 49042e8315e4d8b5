package dev.repeater.agent.core.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.weave.Loom;
import dev.repeater.agent.core.weave.SectionLoader;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

class PluginHostTest {
  private static final String CLIENT = "dev.repeater.agent.core.plugin.PluginHostTest$Client";

  private final Loom loom = new Loom();
  private PluginHost host;

  @BeforeEach
  void declareThePluginOfAJar(@TempDir Path folder) throws IOException {
    Path jar = folder.resolve("agent.jar");
    String services = "/META-INF/services/" + Plugin.class.getName();
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      put(zip, "plugins.index", "plugins/client.jar,plugins/broken.jar".getBytes(UTF_8));
      put(zip, "plugins/broken" + services, "no.Such".getBytes(UTF_8));
      put(zip, "plugins/client" + services, ClientPlugin.class.getName().getBytes(UTF_8));
      for (Class<?> type : List.of(ClientPlugin.class, ClientHook.class)) {
        put(zip, "plugins/client/" + Loom.path(type), topLevel(type, "", ""));
      }
    }
    host = new PluginHost(null, new ZipFile(jar.toFile()), loom.agent, new Sessions());
    loom.rules.addAll(host.declare());
  }

  @Test
  void aPluginIsIdleUntilItsLibraryIsUsedAndABrokenOneHarmsNoOther() throws Throwable {
    assertThat(host.status()).contains(entry("client", "idle"));
    assertThat(host.status().get("plugins/broken")).startsWith("skipped: ").contains("no.Such");
    assertThat(library(Client.class, Settings.class).run(CLIENT, "send")).isEqualTo("hook 1 of 30");
    assertThat(host.status()).contains(entry("client", "active"));
  }

  @Test
  void eachCopyOfALibraryHasItsOwnHook() throws Throwable {
    Loom.Loader first = library(Client.class, Settings.class);
    first.run(CLIENT, "send");
    assertThat(first.run(CLIENT, "send")).isEqualTo("hook 2 of 30");
    assertThat(library(Client.class, Settings.class).run(CLIENT, "send")).isEqualTo("hook 1 of 30");
  }

  @Test
  void halfALibraryRunsUnhookedAndTheStatusSaysWhy() throws Throwable {
    assertThat(library(Client.class).run(CLIENT, "send")).isEqualTo("real");
    assertThat(host.status())
        .contains(entry("client", "skipped: class " + Settings.class.getName() + " is missing"));
  }

  @Test
  void aVersionThatLacksAMethodIsSkippedWhileAnotherCopyStaysActive() throws Throwable {
    String timeout = Settings.class.getName().replace('.', '/') + ".timeout()I";
    Loom.Loader old =
        library(Client.class)
            .with(Settings.class.getName(), topLevel(Settings.class, timeout, "delay"));
    assertThat(old.run(CLIENT, "send")).isEqualTo("real");
    library(Client.class, Settings.class).run(CLIENT, "send");
    assertThat(host.status()).contains(entry("client", "active"));
    assertThat(host.status().get("client in another copy of its library"))
        .isEqualTo("skipped: method " + Settings.class.getName() + ".timeout ()I is missing");
  }

  @Test
  void hooksLiveAsLongAsTheirApplicationAndNoLonger() throws Throwable {
    Loom.Loader application = library(Client.class, Settings.class);
    application.run(CLIENT, "send");
    System.gc();
    assertThat(application.run(CLIENT, "send")).isEqualTo("hook 2 of 30");
    WeakReference<ClassLoader> undeployed = new WeakReference<>(application);
    application = null;
    System.gc();
    assertThat(undeployed.get()).isNull();
  }

  @Test
  void aMethodThatCannotBeWovenLeavesEverySessionIncomplete() throws Throwable {
    Loom.Loader sealed = library(Client.class, Settings.class);
    sealed.seesBridge = false;
    assertThat(sealed.run(CLIENT, "send")).isEqualTo("real");
    loom.replaying = true;

    assertThat(host.troubles())
        .anyMatch(line -> line.startsWith("Nothing is replayed: the client plugin could not hook"));
    host.admit(loom.newTask().session());
    assertThat(loom.log).containsExactly("problem INCOMPLETE", "problem INCOMPLETE");
  }

  private Loom.Loader library(Class<?>... types) {
    Loom.Loader loader = loom.load();
    for (Class<?> type : types) {
      loader.with(type.getName(), topLevel(type, "", ""));
    }
    return loader;
  }

  /**
   * Returns a class with a member renamed, and cut loose from this test, which its loader lacks.
   */
  private static byte[] topLevel(Class<?> type, String member, String newName) {
    ClassWriter writer = new ClassWriter(0);
    ClassRemapper editor =
        new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, member, newName)) {
          @Override
          public void visitNestHost(String host) {}

          @Override
          public void visitInnerClass(String name, String outer, String inner, int access) {}
        };
    new ClassReader(Loom.bytes(type)).accept(editor, 0);
    return writer.toByteArray();
  }

  private static void put(ZipOutputStream zip, String path, byte[] content) throws IOException {
    zip.putNextEntry(new ZipEntry(SectionLoader.ROOT + path));
    zip.write(content);
  }

  public static class Client {
    public static String send() {
      return "real";
    }
  }

  public static class Settings {
    public static int timeout() {
      return 30;
    }
  }

  public static class ClientPlugin implements Plugin {
    @Override
    public String name() {
      return "client";
    }

    @Override
    public void declare(Declarations declarations) {
      declarations.library(CLIENT);
      declarations.hook(When.ALWAYS, Types.named(CLIENT), Methods.named("send"), CLIENT + "Hook");
    }
  }

  static class ClientHook implements Hook {
    private int calls;

    ClientHook(Agent agent) {}

    @Override
    public boolean before(Invocation call) {
      call.returns("hook %d of %d".formatted(++calls, Settings.timeout()));
      return false;
    }
  }
}
