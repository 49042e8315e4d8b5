package dev.repeater.e2e.weaver;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.hook.Gate;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.weave.Rule;
import dev.repeater.agent.core.weave.Weaver;
import dev.repeater.plugin.ambient.AmbientPlugin;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Jars with a hook on every method and on every call that the ambient plugin names. The hook puts
 * each argument and result back, so the code that replaces them runs too.
 */
final class WovenJar implements Hook, HookSource, Declarations {
  final Map<String, byte[]> plain = new TreeMap<>();
  final Map<String, byte[]> woven = new TreeMap<>();
  final List<String> leftOut = new ArrayList<>();
  final Counts before = new Counts();
  final Counts after = new Counts();
  final JarLoader loader;
  long executions;
  private final List<Rule> rules = new ArrayList<>();

  WovenJar(String... names) throws IOException {
    for (String name : names) {
      try (ZipFile jar = new ZipFile(DiceJvm.jar(name).toFile())) {
        for (ZipEntry entry : jar.stream().toList()) {
          String path = entry.getName();
          if (path.endsWith(".class") && !path.contains("-INF/") && !path.endsWith("-info.class")) {
            String type = path.replaceFirst("\\.class$", "").replace('/', '.');
            plain.put(type, jar.getInputStream(entry).readAllBytes());
          }
        }
      }
    }
    plain.values().forEach(before::add);
    hook(
        When.ALWAYS,
        Types.named(plain.keySet().toArray(String[]::new)),
        Methods.named(before.names.toArray(String[]::new)),
        "");
    new AmbientPlugin().declare(this);
    Dispatcher dispatcher = new Dispatcher(null);
    Gate.open(dispatcher);
    Weaver weaver = new Weaver(rules, dispatcher, WovenJar::defineStub);
    loader = new JarLoader(woven, names);
    plain.forEach(
        (type, bytes) -> {
          byte[] result = weaver.weave(loader, type.replace('.', '/'), bytes);
          woven.put(type, result == null ? bytes : result);
          after.add(woven.get(type));
        });
  }

  private static void defineStub(String name, byte[] bytes) {
    try {
      MethodHandles.Lookup lookup =
          MethodHandles.privateLookupIn(Bridge.class, MethodHandles.lookup());
      lookup.ensureInitialized(lookup.defineClass(bytes));
    } catch (IllegalAccessException e) {
      throw new AssertionError(name, e);
    }
  }

  @Override
  public boolean before(Invocation call) {
    for (int i = 0; i < call.argumentCount(); i++) {
      call.setArgument(i, call.argument(i));
    }
    return true;
  }

  @Override
  public void after(Invocation call) {
    executions++;
    if (call.thrown() == null) {
      call.returns(call.result());
    }
  }

  @Override
  public Hook hookFor(ClassLoader any) {
    return this;
  }

  @Override
  public void woven() {}

  @Override
  public void unwoven(String what, String why) {
    leftOut.add(what + ": " + why);
  }

  @Override
  public boolean replaying() {
    return false;
  }

  @Override
  public void library(String className) {}

  @Override
  public void hook(When when, Types types, Methods methods, String hookClass) {
    rules.add(Rule.onMethods(when, types, methods, this));
  }

  @Override
  public void hookCalls(Types types, Methods methods, String hookClass) {
    rules.add(Rule.onCalls(types, methods, this, List.of()));
  }

  @Override
  public void spareCallers(String... prefixes) {}

  /** What class files hold, counted apart from the weaver. */
  static final class Counts {
    final Set<String> names = new HashSet<>();
    int oldestVersion = Integer.MAX_VALUE;
    int members;
    int bodies;
    int subroutineCalls;
    int hooks;
    int replacedCalls;

    void add(byte[] bytes) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      oldestVersion = Math.min(oldestVersion, type.version & 0xFFFF);
      members += type.fields.size() + type.methods.size();
      for (MethodNode method : type.methods) {
        names.add(method.name);
        boolean exempt =
            (method.access & Opcodes.ACC_BRIDGE) != 0 || method.name.equals("<clinit>");
        bodies += method.instructions.size() > 0 && !exempt ? 1 : 0;
        for (AbstractInsnNode instruction : method.instructions) {
          subroutineCalls += instruction.getOpcode() == Opcodes.JSR ? 1 : 0;
          if (instruction instanceof MethodInsnNode call) {
            hooks += call.owner.endsWith("bridge/Bridge") ? 1 : 0;
            replacedCalls += call.owner.contains("bridge/BridgeStub") ? 1 : 0;
          }
        }
      }
    }
  }
}
