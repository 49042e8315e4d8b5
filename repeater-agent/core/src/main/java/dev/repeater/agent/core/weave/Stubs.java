package dev.repeater.agent.core.weave;

import dev.repeater.agent.bridge.Bridge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Generates the static methods that replaced calls go to. A stub makes the original call and is
 * woven like any hooked method. It lives beside the bridge, so the caller gains no member.
 */
final class Stubs {
  private static final String PREFIX = Type.getInternalName(Bridge.class) + "Stub";

  private final ClassDefiner definer;
  private final Map<Handle, Handle> byTarget = new HashMap<>();

  Stubs(ClassDefiner definer) {
    this.definer = definer;
  }

  /** Returns a call's descriptor as hooks see it, where a constructor returns its object. */
  static String descriptor(Handle target) {
    return isConstructor(target)
        ? Type.getMethodDescriptor(owner(target), Type.getArgumentTypes(target.getDesc()))
        : target.getDesc();
  }

  /**
   * Writes what replaces a call, whose operands are on the stack. A constructor still runs where it
   * was, since the stack holds its object half made; the stub gets the object afterwards.
   */
  void writeCall(MethodVisitor out, Handle target, int site, int freeSlot) {
    Code code = new Code(out);
    if (isConstructor(target)) {
      Type[] parameters = Type.getArgumentTypes(target.getDesc());
      code.store(parameters, freeSlot);
      code.load(parameters, freeSlot);
      invoke(out, target);
      code.load(parameters, freeSlot);
    }
    code.push(site);
    invoke(out, shared(target));
  }

  /** Returns a method for a method reference to point to, since that cannot pass a site. */
  Handle forReference(Handle target, int site) {
    Type[] operands = operands(target, !isStatic(target) && !isConstructor(target));
    Type result = Type.getReturnType(descriptor(target));
    Stub stub = new Stub(PREFIX + site, Type.getMethodDescriptor(result, operands));
    stub.method.visitCode();
    if (isConstructor(target)) {
      stub.method.visitTypeInsn(Opcodes.NEW, target.getOwner());
      stub.method.visitInsn(Opcodes.DUP);
    }
    new Code(stub.method).load(operands, 0);
    writeCall(stub.method, target, site, 0);
    stub.method.visitInsn(result.getOpcode(Opcodes.IRETURN));
    stub.method.visitMaxs(Code.size(operands) + 3, Code.size(operands));
    return stub.define();
  }

  private synchronized Handle shared(Handle target) {
    Handle stub = byTarget.get(target);
    if (stub == null) {
      stub = generate(target);
      byTarget.put(target, stub);
    }
    return stub;
  }

  private Handle generate(Handle target) {
    Type[] operands = operands(target, !isStatic(target));
    Type[] withSite = Arrays.copyOf(operands, operands.length + 1);
    withSite[operands.length] = Type.INT_TYPE;
    Type result = Type.getReturnType(descriptor(target));
    Stub stub = new Stub(sharedName(target), Type.getMethodDescriptor(result, withSite));
    if (stub.exists()) {
      return stub.handle;
    }

    // The stub's locals start as the target's own would, so it is woven as if it were the target.
    ClassOutline.Member shape =
        new ClassOutline.Member(
            isStatic(target) ? Opcodes.ACC_STATIC : 0, "call", descriptor(target));
    shape.maxLocals = Code.size(withSite);
    MethodVisitor body =
        new HookedMethod(stub.method, target.getOwner(), Opcodes.V1_8, true, shape)
            .forSiteInLastLocal();
    body.visitCode();
    if (isConstructor(target)) {
      body.visitVarInsn(Opcodes.ALOAD, 0);
    } else {
      new Code(body).load(operands, 0);
      invoke(body, target);
    }
    body.visitInsn(result.getOpcode(Opcodes.IRETURN));
    body.visitMaxs(shape.maxLocals + 2, shape.maxLocals);
    return stub.define();
  }

  /** Names a stub after its target, so that a later agent finds it: it can never be unloaded. */
  private static String sharedName(Handle target) {
    StringBuilder name = new StringBuilder(PREFIX).append('$').append(target.getTag());
    for (char c : (target.getOwner() + '.' + target.getName() + target.getDesc()).toCharArray()) {
      if (Character.isLetterOrDigit(c)) {
        name.append(c);
      } else {
        name.append('_').append((int) c).append('_');
      }
    }
    return name.toString();
  }

  static void invoke(MethodVisitor out, Handle method) {
    int opcode = method.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    if (isStatic(method) || isConstructor(method)) {
      opcode = isStatic(method) ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
    }
    out.visitMethodInsn(
        opcode, method.getOwner(), method.getName(), method.getDesc(), method.isInterface());
  }

  private static Type[] operands(Handle target, boolean withReceiver) {
    List<Type> operands = new ArrayList<>(Arrays.asList(Type.getArgumentTypes(target.getDesc())));
    if (withReceiver) {
      operands.add(0, owner(target));
    }
    return operands.toArray(new Type[0]);
  }

  private static Type owner(Handle target) {
    return Type.getObjectType(target.getOwner());
  }

  private static boolean isStatic(Handle target) {
    return target.getTag() == Opcodes.H_INVOKESTATIC;
  }

  private static boolean isConstructor(Handle target) {
    return target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
  }

  /** A class of one method, while it is written. */
  private final class Stub {
    final MethodVisitor method;
    private final ClassWriter writer = new ClassWriter(0);
    final Handle handle;

    Stub(String name, String descriptor) {
      handle = new Handle(Opcodes.H_INVOKESTATIC, name, "call", descriptor, false);
      int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC;
      writer.visit(Opcodes.V1_8, access, name, null, "java/lang/Object", null);
      method = writer.visitMethod(access | Opcodes.ACC_STATIC, "call", descriptor, null, null);
      // Either keeps the stub out of stack traces: the first on Java 8 and 11, the second later.
      method.visitAnnotation("Ljava/lang/invoke/LambdaForm$Hidden;", true).visitEnd();
      method.visitAnnotation("Ljdk/internal/vm/annotation/Hidden;", true).visitEnd();
    }

    boolean exists() {
      try {
        Class.forName(handle.getOwner().replace('/', '.'), false, Bridge.class.getClassLoader());
        return true;
      } catch (ClassNotFoundException e) {
        return false;
      }
    }

    Handle define() {
      definer.define(handle.getOwner().replace('/', '.'), writer.toByteArray());
      return handle;
    }
  }
}
