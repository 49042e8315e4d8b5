package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.HookSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Picks out the calls and method references in a method that are hooked and safe to replace. */
abstract class CallFinder extends MethodVisitor {
  private static final String UNSAFE = "";

  private final List<Rule> rules;
  private final boolean initialiser;

  /**
   * The types of the objects being constructed, innermost first. One is {@link #UNSAFE} unless it
   * was made by {@code new, dup}, which alone leaves it on the stack after its constructor.
   */
  private final Deque<String> constructing = new ArrayDeque<>();

  private @Nullable String justCreated;
  private boolean justDuplicated;

  CallFinder(@Nullable MethodVisitor out, Edit edit) {
    super(Opcodes.ASM9, out);
    rules = edit.callRules;
    initialiser = edit.method.name.equals("<clinit>");
  }

  /** Is given a hooked call, which has not been passed on. */
  abstract void call(Handle target, List<HookSource> hooks);

  /** Is given a hooked method reference, which has not been passed on. */
  abstract void reference(
      String name, String descriptor, Handle factory, Object[] arguments, List<HookSource> hooks);

  @Override
  public void visitTypeInsn(int opcode, String type) {
    otherInstruction();
    if (opcode == Opcodes.NEW) {
      constructing.push(UNSAFE);
      justCreated = type;
    }
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitInsn(int opcode) {
    String created = justCreated;
    distrustIf(opcode >= Opcodes.POP && opcode <= Opcodes.SWAP);
    if (created != null && opcode == Opcodes.DUP) {
      constructing.pop();
      constructing.push(created);
      justDuplicated = true;
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    distrustIf(opcode == Opcodes.ASTORE);
    super.visitVarInsn(opcode, slot);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    otherInstruction();
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitLdcInsn(Object value) {
    otherInstruction();
    super.visitLdcInsn(value);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    otherInstruction();
    super.visitIntInsn(opcode, operand);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    otherInstruction();
    int tag = isInterface ? Opcodes.H_INVOKEINTERFACE : Opcodes.H_INVOKEVIRTUAL;
    if (opcode == Opcodes.INVOKESTATIC) {
      tag = Opcodes.H_INVOKESTATIC;
    } else if (opcode == Opcodes.INVOKESPECIAL) {
      boolean created = name.equals("<init>") && owner.equals(constructing.poll());
      tag = created ? Opcodes.H_NEWINVOKESPECIAL : Opcodes.H_INVOKESPECIAL;
    }
    Handle target = new Handle(tag, owner, name, descriptor, isInterface);
    List<HookSource> hooks = hooks(target);
    if (hooks.isEmpty() || initialiser) {
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    } else {
      call(target, hooks);
    }
  }

  /**
   * A reference made by an initialiser is hooked, since it runs later. A serializable one has
   * another factory and is not, since its serial form names its target.
   */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle factory, Object... arguments) {
    otherInstruction();
    if (factory.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && factory.getName().equals("metafactory")) {
      List<HookSource> hooks = hooks((Handle) arguments[1]);
      if (!hooks.isEmpty()) {
        reference(name, descriptor, factory, arguments, hooks);
        return;
      }
    }
    super.visitInvokeDynamicInsn(name, descriptor, factory, arguments);
  }

  private List<HookSource> hooks(Handle target) {
    List<HookSource> hooks = new ArrayList<>(0);
    for (Rule rule : rules) {
      if (target.getTag() != Opcodes.H_INVOKESPECIAL
          && rule.internalNames.contains(target.getOwner())
          && rule.accepts(target.getName(), target.getDesc())
          && !hooks.contains(rule.source)) {
        hooks.add(rule.source);
      }
    }
    return hooks;
  }

  private void distrustIf(boolean movesTheObject) {
    if (justDuplicated && movesTheObject) {
      constructing.pop();
      constructing.push(UNSAFE);
    }
    otherInstruction();
  }

  private void otherInstruction() {
    justCreated = null;
    justDuplicated = false;
  }
}
