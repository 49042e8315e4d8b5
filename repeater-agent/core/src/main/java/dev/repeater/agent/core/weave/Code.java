package dev.repeater.agent.core.weave;

import dev.repeater.agent.core.hook.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the short runs of instructions that both edits need. */
final class Code {
  private final MethodVisitor out;

  Code(MethodVisitor out) {
    this.out = out;
  }

  static int size(Type[] types) {
    int size = 0;
    for (Type type : types) {
      size += type.getSize();
    }
    return size;
  }

  /** Returns a type as a stack map frame spells it. */
  static Object frameType(Type type) {
    switch (type.getSort()) {
      case Type.OBJECT:
      case Type.ARRAY:
        return type.getInternalName();
      case Type.LONG:
        return Opcodes.LONG;
      case Type.FLOAT:
        return Opcodes.FLOAT;
      case Type.DOUBLE:
        return Opcodes.DOUBLE;
      default:
        return Opcodes.INTEGER;
    }
  }

  /** Returns slots as a stack map frame lists them, where a long or a double takes one place. */
  static List<Object> frameTypes(List<Object> slots) {
    List<Object> types = new ArrayList<>();
    for (int i = 0; i < slots.size(); i += width(slots.get(i))) {
      types.add(slots.get(i));
    }
    return types;
  }

  static int width(Object frameType) {
    return Opcodes.LONG.equals(frameType) || Opcodes.DOUBLE.equals(frameType) ? 2 : 1;
  }

  void push(int value) {
    if (value <= Short.MAX_VALUE) {
      out.visitIntInsn(Opcodes.SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  void load(Type[] types, int firstSlot) {
    int slot = firstSlot;
    for (Type type : types) {
      out.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      slot += type.getSize();
    }
  }

  void store(Type[] types, int firstSlot) {
    int slot = firstSlot + size(types);
    for (int i = types.length - 1; i >= 0; i--) {
      slot -= types[i].getSize();
      out.visitVarInsn(types[i].getOpcode(Opcodes.ISTORE), slot);
    }
  }

  void box(Type type) {
    Class<?> box = ValueType.box(type);
    if (box != null) {
      String descriptor = Type.getMethodDescriptor(Type.getType(box), type);
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC, Type.getInternalName(box), "valueOf", descriptor, false);
    }
  }

  /** Turns the object on the stack into a value of the type; for void, into nothing. */
  void unbox(Type type) {
    Class<?> box = ValueType.box(type);
    if (type.getSort() == Type.VOID) {
      out.visitInsn(Opcodes.POP);
    } else if (box == null) {
      out.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
    } else {
      String owner = Type.getInternalName(box);
      out.visitTypeInsn(Opcodes.CHECKCAST, owner);
      out.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          owner,
          type.getClassName() + "Value",
          Type.getMethodDescriptor(type),
          false);
    }
  }
}
