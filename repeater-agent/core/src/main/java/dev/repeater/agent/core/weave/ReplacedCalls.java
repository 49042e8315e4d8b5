package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.HookSource;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The second edit: it sends a method's hooked calls to stubs. It adds no branch, so no frame. */
final class ReplacedCalls extends CallFinder {
  private final Stubs stubs;
  private final CallSites.Caller caller;
  private final int freeSlot;
  private int slotsNeeded;

  ReplacedCalls(MethodVisitor out, Edit edit, Stubs stubs, CallSites.Caller caller) {
    super(out, edit);
    this.stubs = stubs;
    this.caller = caller;
    freeSlot = edit.method.maxLocals + (edit.hooked() ? HookedMethod.LOCALS : 0);
  }

  @Override
  void call(Handle target, List<HookSource> hooks) {
    stubs.writeCall(mv, target, caller.register(target, hooks), freeSlot);
    if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      int size = Code.size(Type.getArgumentTypes(target.getDesc()));
      slotsNeeded = Math.max(slotsNeeded, freeSlot + size);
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
