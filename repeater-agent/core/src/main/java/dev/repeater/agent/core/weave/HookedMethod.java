package dev.repeater.agent.core.weave;

import dev.repeater.agent.api.When;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.bridge.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;

/**
 * The first edit: it puts a {@link Frame}'s calls around a method's body.
 *
 * <p>The frame lives in a new local above the method's own, so no instruction is renumbered. Each
 * return jumps to an exit behind the body, where neither the method's handlers nor the added one
 * reach: what a hook throws there goes to the caller, and no hook runs twice.
 */
final class HookedMethod extends MethodVisitor {
  /** The locals that this edit adds: the frame, and in a constructor the new object. */
  static final int LOCALS = 2;

  private static final String BRIDGE = Type.getInternalName(Bridge.class);
  private static final String FRAME = Type.getInternalName(Frame.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final List<Object> NOTHING = Collections.emptyList();

  private final Code code;
  private final String owner;
  private final int version;
  private final boolean framed;
  private final ClassOutline.Member method;
  private final boolean constructor;
  private final boolean isStatic;
  private final Type[] parameters;
  private final Type result;
  private final int frameSlot;

  private final Label entry = new Label();
  private final Label body = new Label();
  private final Label leave = new Label();
  private boolean entryHasLine;

  /**
   * Each exit with the stack that it is entered with; compilers may leave values under a result.
   */
  private final Map<Label, List<Object>> exits = new LinkedHashMap<>();

  private final Map<List<Object>, Label> exitsByStack = new HashMap<>();
  private @Nullable AnalyzerAdapter analyzer;
  private When when = When.IN_TASK;
  private int site = -1;

  HookedMethod(
      MethodVisitor out, String owner, int version, boolean framed, ClassOutline.Member method) {
    super(Opcodes.ASM9, out);
    code = new Code(out);
    this.owner = owner;
    this.version = version;
    this.framed = framed;
    this.method = method;
    constructor = method.name.equals("<init>");
    isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    parameters = Type.getArgumentTypes(method.descriptor);
    result = Type.getReturnType(method.descriptor);
    frameSlot = method.maxLocals;
  }

  /** Returns the visitor to give the body to, for a method that is one site. */
  MethodVisitor forSite(int site, When when) {
    this.site = site;
    this.when = when;
    return forSiteInLastLocal();
  }

  /** Returns the visitor to give the body to, for a stub that is told its site by its caller. */
  MethodVisitor forSiteInLastLocal() {
    if (!framed) {
      return this;
    }
    analyzer = new AnalyzerAdapter(owner, method.access, method.name, method.descriptor, this);
    return analyzer;
  }

  @Override
  public void visitCode() {
    mv.visitCode();
    mv.visitLabel(entry);
    if (constructor) {
      // Copied, since optimisers reuse the slot of "this".
      mv.visitVarInsn(Opcodes.ALOAD, 0);
      mv.visitVarInsn(Opcodes.ASTORE, frameSlot + 1);
    }
    if (site < 0) {
      mv.visitVarInsn(Opcodes.ILOAD, frameSlot - 1);
    } else {
      code.push(site);
    }
    String gate = when == When.ALWAYS ? "always" : when == When.IN_TASK ? "inTask" : "anySession";
    mv.visitMethodInsn(Opcodes.INVOKESTATIC, BRIDGE, gate, "(I)L" + FRAME + ";", false);
    mv.visitInsn(Opcodes.DUP);
    mv.visitVarInsn(Opcodes.ASTORE, frameSlot);
    mv.visitJumpInsn(Opcodes.IFNULL, body);
    passArguments();
    if (constructor) {
      mv.visitInsn(Opcodes.POP);
    } else {
      runBefore();
    }
    mark(body, entryLocals(), NOTHING);
    // The body may start with a frame of its own, and two cannot share an offset.
    mv.visitInsn(Opcodes.NOP);
  }

  private void passArguments() {
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    int slot = isStatic ? 0 : 1;
    for (Type parameter : parameters) {
      mv.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      code.box(parameter);
      call("pass", "(" + OBJECT + ")L" + FRAME + ";");
      slot += parameter.getSize();
    }
  }

  private void runBefore() {
    pushTarget();
    call("before", "(" + OBJECT + ")Z");
    mv.visitJumpInsn(Opcodes.IFNE, leave);
    if (parameters.length > 0) {
      takeChangedArguments();
    }
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    call("proceed", "()L" + FRAME + ";");
    mv.visitVarInsn(Opcodes.ASTORE, frameSlot);
  }

  private void pushTarget() {
    if (!isStatic) {
      mv.visitVarInsn(Opcodes.ALOAD, 0);
    } else if (version >= Opcodes.V1_5) {
      mv.visitLdcInsn(Type.getObjectType(owner));
    } else {
      mv.visitLdcInsn(owner.replace('/', '.'));
      String descriptor = "(Ljava/lang/String;)Ljava/lang/Class;";
      mv.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Class", "forName", descriptor, false);
    }
  }

  private void takeChangedArguments() {
    Label unchanged = new Label();
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    call("argumentsChanged", "()Z");
    mv.visitJumpInsn(Opcodes.IFEQ, unchanged);
    int slot = isStatic ? 0 : 1;
    for (int i = 0; i < parameters.length; i++) {
      mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
      code.push(i);
      call("argument", "(I)" + OBJECT);
      code.unbox(parameters[i]);
      mv.visitVarInsn(parameters[i].getOpcode(Opcodes.ISTORE), slot);
      slot += parameters[i].getSize();
    }
    mark(unchanged, entryLocals(), NOTHING);
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    if (!entryHasLine) {
      entryHasLine = true;
      mv.visitLineNumber(line, entry);
    }
    mv.visitLineNumber(line, start);
  }

  @Override
  public void visitFrame(int type, int localCount, Object[] locals, int depth, Object[] stack) {
    frame(Arrays.asList(locals).subList(0, localCount), Arrays.asList(stack).subList(0, depth));
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN) {
      mv.visitInsn(opcode);
      return;
    }
    // Where the stack is not known, as in a class without frames, no exit is shared.
    List<Object> stack = analyzer == null || analyzer.stack == null ? null : atExit(analyzer.stack);
    Label exit = stack == null ? null : exitsByStack.get(stack);
    if (exit == null) {
      exit = new Label();
      exits.put(exit, stack == null ? NOTHING : stack);
      exitsByStack.put(stack, exit);
    }
    mv.visitJumpInsn(Opcodes.GOTO, exit);
  }

  private List<Object> atExit(List<Object> slots) {
    List<Object> stack = Code.frameTypes(slots.subList(0, slots.size() - result.getSize()));
    if (result.getSort() != Type.VOID) {
      stack.add(Code.frameType(result));
    }
    return stack;
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    Label end = new Label();
    mv.visitLabel(end);
    for (Map.Entry<Label, List<Object>> exit : exits.entrySet()) {
      writeExit(exit.getKey(), exit.getValue());
    }
    if (!constructor) {
      writeHandler(end);
    }
    mv.visitMaxs(maxStack + 4, Math.max(maxLocals, frameSlot + (constructor ? 2 : 1)));
  }

  private void writeExit(Label exit, List<Object> stack) {
    Label plain = new Label();
    mark(exit, NOTHING, stack);
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    mv.visitJumpInsn(Opcodes.IFNULL, plain);
    if (constructor) {
      mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
      mv.visitVarInsn(Opcodes.ALOAD, frameSlot + 1);
      call("before", "(" + OBJECT + ")Z");
      mv.visitInsn(Opcodes.POP);
    }
    int size = result.getSize();
    mv.visitInsn(size == 0 ? Opcodes.ACONST_NULL : size == 1 ? Opcodes.DUP : Opcodes.DUP2);
    code.box(result);
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    mv.visitInsn(Opcodes.SWAP);
    call("returned", "(" + OBJECT + ")Z");
    mv.visitJumpInsn(Opcodes.IFEQ, plain);
    writeLeave();
    mark(plain, NOTHING, stack);
    mv.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  /** Comes last in the exception table, so that the method's own handlers have their turn first. */
  private void writeHandler(Label end) {
    List<Object> throwable = Collections.<Object>singletonList("java/lang/Throwable");
    Label handler = new Label();
    Label hooked = new Label();
    mv.visitTryCatchBlock(body, end, handler, null);
    mark(handler, NOTHING, throwable);
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    mv.visitJumpInsn(Opcodes.IFNONNULL, hooked);
    mv.visitInsn(Opcodes.ATHROW);
    mark(hooked, NOTHING, throwable);
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    mv.visitInsn(Opcodes.SWAP);
    call("threw", "(Ljava/lang/Throwable;)V");
    mark(leave, NOTHING, NOTHING);
    writeLeave();
  }

  private void writeLeave() {
    mv.visitVarInsn(Opcodes.ALOAD, frameSlot);
    call("leave", "()" + OBJECT);
    code.unbox(result);
    mv.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  private void call(String name, String descriptor) {
    mv.visitMethodInsn(Opcodes.INVOKEVIRTUAL, FRAME, name, descriptor, false);
  }

  private List<Object> entryLocals() {
    List<Object> locals = new ArrayList<>();
    if (!isStatic) {
      locals.add(constructor ? Opcodes.UNINITIALIZED_THIS : owner);
    }
    for (Type parameter : parameters) {
      locals.add(Code.frameType(parameter));
    }
    return locals;
  }

  private void mark(Label label, List<Object> locals, List<Object> stack) {
    mv.visitLabel(label);
    frame(locals, stack);
  }

  /** Writes a stack map frame with the added locals behind the given ones. */
  private void frame(List<Object> own, List<Object> stack) {
    if (!framed) {
      return;
    }
    List<Object> locals = new ArrayList<>(own);
    int slots = 0;
    for (Object local : own) {
      slots += Code.width(local);
    }
    for (; slots < frameSlot; slots++) {
      locals.add(Opcodes.TOP);
    }
    locals.add(FRAME);
    if (constructor) {
      locals.add(own.contains(Opcodes.UNINITIALIZED_THIS) ? Opcodes.UNINITIALIZED_THIS : owner);
    }
    mv.visitFrame(Opcodes.F_NEW, locals.size(), locals.toArray(), stack.size(), stack.toArray());
  }
}
