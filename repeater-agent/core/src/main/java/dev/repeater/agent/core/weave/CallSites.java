package dev.repeater.agent.core.weave;

import dev.repeater.agent.api.CallSite;
import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.hook.Link;
import dev.repeater.agent.core.hook.Site;
import java.lang.ref.WeakReference;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The places in this build that make hooked calls: those woven, and on demand those not loaded. */
final class CallSites {
  private final CallRules rules;
  private final Dispatcher dispatcher;
  private final Set<Map.Entry<HookSource, String>> known = ConcurrentHashMap.newKeySet();

  CallSites(CallRules rules, Dispatcher dispatcher) {
    this.rules = rules;
    this.dispatcher = dispatcher;
  }

  Caller caller(@Nullable ClassLoader loader, String className, String method) {
    return new Caller(loader, SiteNames.of(className, method));
  }

  private boolean exists(@Nullable ClassLoader loader, HookSource hook, String site) {
    Map.Entry<HookSource, String> key = new SimpleImmutableEntry<>(hook, site);
    String className = site.substring(0, Math.max(0, site.lastIndexOf('.'))).replace('.', '/');
    if (known.contains(key) || className.endsWith(SiteNames.GENERATED)) {
      return true;
    }
    search(loader, className);
    // A library's loader does not see the application that calls it.
    search(Thread.currentThread().getContextClassLoader(), className);
    return known.contains(key);
  }

  /** Learns the sites of every class that a name may stand for, trying the numbers in turn. */
  private void search(@Nullable ClassLoader loader, String pattern) {
    int number = pattern.indexOf(SiteNames.NUMBER);
    if (number < 0) {
      ClassOutline outline = ClassOutline.find(loader, pattern);
      if (outline != null) {
        learn(pattern, outline);
      }
      return;
    }
    for (int i = 1; ; i++) {
      String candidate = pattern.substring(0, number) + i + pattern.substring(number + 1);
      int nested = candidate.indexOf('$', number);
      if (ClassOutline.find(loader, nested < 0 ? candidate : candidate.substring(0, nested))
          == null) {
        return;
      }
      search(loader, candidate);
    }
  }

  private void learn(String className, ClassOutline outline) {
    Map<String, Edit> plan = new HashMap<>();
    rules.plan(className, outline, plan);
    ClassVisitor methods =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            Edit edit = plan.get(name + descriptor);
            return edit == null ? null : new Learner(edit, SiteNames.of(className, name));
          }
        };
    outline.reader.accept(methods, ClassReader.SKIP_FRAMES | ClassReader.SKIP_DEBUG);
  }

  private void note(String site, List<HookSource> hooks) {
    for (HookSource hook : hooks) {
      known.add(new SimpleImmutableEntry<>(hook, site));
    }
  }

  private final class Learner extends CallFinder {
    private final String site;

    Learner(Edit edit, String site) {
      super(null, edit);
      this.site = site;
    }

    @Override
    void call(Handle target, List<HookSource> hooks) {
      note(site, hooks);
    }

    @Override
    void reference(
        String name, String type, Handle factory, Object[] arguments, List<HookSource> hooks) {
      note(site, hooks);
    }
  }

  /** A method whose calls are being replaced. */
  final class Caller {
    private final @Nullable ClassLoader loader;
    private final String name;

    private Caller(@Nullable ClassLoader loader, String name) {
      this.loader = loader;
      this.name = name;
    }

    /** Returns the number of a new site for one of its calls. */
    int register(Handle target, List<HookSource> hooks) {
      note(name, hooks);
      List<Link> links = new ArrayList<>();
      for (HookSource hook : hooks) {
        links.add(Link.toCall(hook, new Place(loader, name, hook)));
      }
      return dispatcher.register(
          new Site(loader, target.getName(), Stubs.descriptor(target), links));
    }
  }

  private final class Place implements CallSite {
    private final WeakReference<ClassLoader> loader;
    private final String name;
    private final HookSource hook;
    private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

    Place(@Nullable ClassLoader loader, String name, HookSource hook) {
      this.loader = new WeakReference<>(loader);
      this.name = name;
      this.hook = hook;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public boolean exists(String other) {
      return answers.computeIfAbsent(
          other, site -> CallSites.this.exists(loader.get(), hook, site));
    }
  }
}
