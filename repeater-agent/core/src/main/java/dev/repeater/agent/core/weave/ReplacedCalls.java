package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.HookSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;

/** The second edit: it sends a method's hooked calls to stubs. */
final class ReplacedCalls extends CallFinder {
  private final Stubs stubs;
  private final CallSites.Caller caller;
  private final int freeSlot;
  private int slotsNeeded;
  private @Nullable AnalyzerAdapter analyzer;

  ReplacedCalls(MethodVisitor out, Edit edit, Stubs stubs, CallSites.Caller caller) {
    super(out, edit);
    this.stubs = stubs;
    this.caller = caller;
    freeSlot = edit.method.maxLocals + (edit.hooked() ? HookedMethod.LOCALS : 0);
  }

  /** Returns the visitor to give the body to, where a call on an object needs a stack map frame. */
  MethodVisitor withFrames(String owner, ClassOutline.Member method) {
    analyzer = new AnalyzerAdapter(owner, method.access, method.name, method.descriptor, this);
    return analyzer;
  }

  @Override
  void call(Handle target, List<HookSource> hooks) {
    if (target.getTag() == Opcodes.H_INVOKEVIRTUAL
        || target.getTag() == Opcodes.H_INVOKEINTERFACE) {
      failOnNull(target);
    }
    stubs.writeCall(mv, target, caller.register(target, hooks), freeSlot);
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      int size = Code.size(Type.getArgumentTypes(target.getDesc()));
      slotsNeeded = Math.max(slotsNeeded, freeSlot + size);
    }
  }

  /** Only the method's own instruction gets the JVM to say which field or variable was null. */
  private void failOnNull(Handle target) {
    Type[] parameters = Type.getArgumentTypes(target.getDesc());
    if (parameters.length == 0) {
      mv.visitInsn(Opcodes.DUP);
    } else {
      int receiver = freeSlot + Code.size(parameters);
      Code code = new Code(mv);
      code.store(parameters, freeSlot);
      mv.visitInsn(Opcodes.DUP);
      mv.visitVarInsn(Opcodes.ASTORE, receiver);
      code.load(parameters, freeSlot);
      mv.visitVarInsn(Opcodes.ALOAD, receiver);
      slotsNeeded = Math.max(slotsNeeded, receiver + 1);
    }
    Label present = new Label();
    mv.visitJumpInsn(Opcodes.IFNONNULL, present);
    Stubs.invoke(mv, target);
    mv.visitInsn(Opcodes.ACONST_NULL);
    mv.visitInsn(Opcodes.ATHROW);
    mv.visitLabel(present);
    if (analyzer != null) {
      Object[] locals = Code.frameTypes(analyzer.locals).toArray();
      Object[] stack = Code.frameTypes(analyzer.stack).toArray();
      mv.visitFrame(Opcodes.F_NEW, locals.length, locals, stack.length, stack);
    }
  }

  @Override
  void reference(
      String name, String descriptor, Handle factory, Object[] arguments, List<HookSource> hooks) {
    Handle target = (Handle) arguments[1];
    Handle stub = stubs.forReference(target, caller.register(target, hooks));
    // A bound receiver may be of a subtype, but a static method must capture its exact type.
    Type[] captured = Type.getArgumentTypes(descriptor);
    System.arraycopy(Type.getArgumentTypes(stub.getDesc()), 0, captured, 0, captured.length);
    String exact = Type.getMethodDescriptor(Type.getReturnType(descriptor), captured);
    mv.visitInvokeDynamicInsn(name, exact, factory, arguments[0], stub, arguments[2]);
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    mv.visitMaxs(maxStack + 1, Math.max(maxLocals, slotsNeeded));
  }
}
