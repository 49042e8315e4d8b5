package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.Dispatcher;
import dev.repeater.agent.core.hook.HookSource;
import dev.repeater.agent.core.hook.Site;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Applies the plugins' rules to class files. Methods that no rule touches are copied unparsed. */
public final class Weaver {
  private final Dispatcher dispatcher;
  private final Loaders loaders = new Loaders();
  private final MethodRules methodRules;
  private final CallRules callRules;
  private final CallSites callSites;
  private final Stubs stubs;

  public Weaver(List<Rule> rules, Dispatcher dispatcher, ClassDefiner definer) {
    this.dispatcher = dispatcher;
    methodRules = new MethodRules(rules, loaders);
    callRules = new CallRules(rules);
    callSites = new CallSites(callRules, dispatcher);
    stubs = new Stubs(definer);
  }

  /** Returns the woven class, or null to leave it as it is. Hooks are told what was left out. */
  public byte @Nullable [] weave(@Nullable ClassLoader loader, String internalName, byte[] bytes) {
    ClassOutline outline = new ClassOutline(bytes);
    Map<String, Edit> plan = plan(loader, internalName, outline);
    if (plan.isEmpty()) {
      return null;
    }
    if (loader != null && !loaders.seesBridge(loader)) {
      report(plan.values(), loader.getClass().getName(), "this loader cannot see the agent");
      return null;
    }
    String name = internalName.replace('/', '.');
    while (!plan.isEmpty()) {
      try {
        return apply(loader, internalName, outline, plan);
      } catch (MethodTooLargeException e) {
        Edit edit = plan.remove(e.getMethodName() + e.getDescriptor());
        if (edit == null) {
          throw e;
        }
        String method = name + '.' + e.getMethodName();
        report(Collections.singleton(edit), method, "the method would grow too large");
      } catch (ClassTooLargeException e) {
        report(plan.values(), name, "the class would grow too large");
        return null;
      } catch (RuntimeException | LinkageError e) {
        report(plan.values(), name, "weaving failed with " + e);
        return null;
      }
    }
    return null;
  }

  boolean wove(@Nullable ClassLoader loader, String internalName) {
    return loaders.woven(loader).contains(internalName);
  }

  /** Returns the edits by method name and descriptor. */
  Map<String, Edit> plan(@Nullable ClassLoader loader, String name, ClassOutline outline) {
    Map<String, Edit> plan = new HashMap<>();
    methodRules.plan(loader, name, outline, plan);
    if (!Loaders.isJdk(loader)) {
      callRules.plan(name, outline, plan);
    }
    return plan;
  }

  private byte[] apply(
      @Nullable ClassLoader loader, String owner, ClassOutline outline, Map<String, Edit> plan) {
    boolean framed = outline.hasFrames();
    ClassWriter writer = new ClassWriter(outline.reader, 0);
    ClassVisitor editor =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
            Edit edit = plan.get(name + descriptor);
            if (edit != null && edit.hooked()) {
              Site site = new Site(loader, name, descriptor, edit.links());
              out =
                  new HookedMethod(out, owner, outline.version(), framed, edit.method)
                      .forSite(dispatcher.register(site), site.when());
            }
            if (edit != null && !edit.callRules.isEmpty()) {
              ReplacedCalls calls =
                  new ReplacedCalls(out, edit, stubs, callSites.caller(loader, owner, name));
              out = framed && edit.callsObjects ? calls.withFrames(owner, edit.method) : calls;
            }
            return out;
          }
        };
    outline.reader.accept(editor, framed ? ClassReader.EXPAND_FRAMES : ClassReader.SKIP_FRAMES);
    byte[] woven = writer.toByteArray();
    loaders.woven(loader).add(owner);
    for (Edit edit : plan.values()) {
      for (HookSource source : edit.sources()) {
        source.woven();
      }
    }
    return woven;
  }

  private static void report(Collection<Edit> edits, String what, String why) {
    for (Edit edit : edits) {
      for (HookSource source : edit.sources()) {
        source.unwoven(what, why);
      }
      for (Rule rule : edit.hookRules()) {
        rule.source.missed(rule.when, what, why);
      }
    }
  }
}
