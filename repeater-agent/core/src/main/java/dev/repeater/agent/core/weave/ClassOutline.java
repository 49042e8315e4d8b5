package dev.repeater.agent.core.weave;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** What a class file's constant pool and member tables tell without a parse of its code. */
public final class ClassOutline {
  private static final int CLASS = 7;
  private static final int FIELD_REFERENCE = 9;
  private static final int INTERFACE_METHOD_REFERENCE = 11;
  private static final int METHOD_HANDLE = 15;

  final ClassReader reader;
  private final byte[] bytes;
  private final char[] buffer;

  public ClassOutline(byte[] bytes) {
    this.bytes = bytes;
    reader = new ClassReader(bytes);
    buffer = new char[reader.getMaxStringLength()];
  }

  /** Reads a class that a loader offers as a resource, or returns null if it has none. */
  public static @Nullable ClassOutline find(@Nullable ClassLoader loader, String internalName) {
    ClassLoader source = loader == null ? Loaders.PLATFORM : loader;
    try (InputStream in = source.getResourceAsStream(internalName + ".class")) {
      return in == null ? null : new ClassOutline(SectionLoader.readAll(in));
    } catch (IOException | RuntimeException unreadable) {
      return null;
    }
  }

  /** Returns the superclass, if there is one, and then the interfaces. */
  public String[] supertypes() {
    String parent = reader.getSuperName();
    String[] interfaces = reader.getInterfaces();
    if (parent == null) {
      return interfaces;
    }
    String[] all = new String[interfaces.length + 1];
    all[0] = parent;
    System.arraycopy(interfaces, 0, all, 1, interfaces.length);
    return all;
  }

  /** Returns whether the class itself declares a field or method. */
  public boolean declares(String name, String descriptor) {
    int table = descriptor.startsWith("(") ? methodTable() : fieldTable();
    for (Member member : members(table, null)) {
      if (member.name.equals(name) && member.descriptor.equals(descriptor)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the classes that the constant pool names, arrays left out. */
  public List<String> namedClasses() {
    List<String> names = new ArrayList<>();
    for (int i = 1; i < reader.getItemCount(); i++) {
      if (tag(i) == CLASS && !text(reader.getItem(i)).startsWith("[")) {
        names.add(text(reader.getItem(i)));
      }
    }
    return names;
  }

  /** Returns the fields and methods that the class uses. */
  public List<Reference> references() {
    return references(null);
  }

  List<Reference> references(@Nullable NameFilter owners) {
    List<Reference> found = new ArrayList<>();
    for (int i = 1, count = reader.getItemCount(); i < count; i++) {
      int tag = tag(i);
      if (tag >= FIELD_REFERENCE && tag <= INTERFACE_METHOD_REFERENCE) {
        int owner = entry(reader.getItem(i));
        if (passes(owners, owner)) {
          int nameAndType = entry(reader.getItem(i) + 2);
          found.add(new Reference(i, text(owner), text(nameAndType), text(nameAndType + 2)));
        }
      }
    }
    return found;
  }

  List<Member> methods(@Nullable NameFilter names) {
    return members(methodTable(), names);
  }

  int version() {
    return reader.readUnsignedShort(6);
  }

  /** Returns whether new code needs stack map frames. Java 6 classes may go without. */
  boolean hasFrames() {
    if (version() != Opcodes.V1_6) {
      return version() > Opcodes.V1_6;
    }
    for (int i = 1; i < reader.getItemCount(); i++) {
      if (tag(i) == 1 && spells(reader.getItem(i), "StackMapTable")) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a method handle, as a method reference makes, points to the reference. */
  boolean hasHandleTo(Reference reference) {
    for (int i = 1; i < reader.getItemCount(); i++) {
      if (tag(i) == METHOD_HANDLE
          && reader.readUnsignedShort(reader.getItem(i) + 1) == reference.index) {
        return true;
      }
    }
    return false;
  }

  /** Searches code as plain bytes, so an operand can make it say yes wrongly, but never no. */
  boolean mayInvoke(
      Member method, List<Reference> references, boolean orDynamic, boolean onObject) {
    for (int at = method.codeStart; at < method.codeEnd - 2; at++) {
      int opcode = bytes[at] & 0xFF;
      if (opcode == Opcodes.INVOKEDYNAMIC && orDynamic) {
        return true;
      }
      if (opcode == Opcodes.INVOKEVIRTUAL
          || opcode == Opcodes.INVOKEINTERFACE
          || (!onObject && (opcode == Opcodes.INVOKESPECIAL || opcode == Opcodes.INVOKESTATIC))) {
        for (int i = 0; i < references.size(); i++) {
          if (references.get(i).index == reader.readUnsignedShort(at + 1)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private List<Member> members(int table, @Nullable NameFilter names) {
    List<Member> found = new ArrayList<>();
    int at = table + 2;
    for (int left = reader.readUnsignedShort(table); left > 0; left--) {
      if (passes(names, at + 2)) {
        found.add(member(at));
      }
      at = skipMember(at);
    }
    return found;
  }

  private Member member(int start) {
    Member member = new Member(reader.readUnsignedShort(start), text(start + 2), text(start + 4));
    int at = start + 8;
    for (int left = reader.readUnsignedShort(start + 6); left > 0; left--) {
      if (spells(entry(at), "Code")) {
        member.maxLocals = reader.readUnsignedShort(at + 8);
        member.codeStart = at + 14;
        member.codeEnd = member.codeStart + reader.readInt(at + 10);
      }
      at += 6 + reader.readInt(at + 2);
    }
    return member;
  }

  private int fieldTable() {
    return reader.header + 8 + 2 * reader.readUnsignedShort(reader.header + 6);
  }

  private int methodTable() {
    int at = fieldTable() + 2;
    for (int left = reader.readUnsignedShort(at - 2); left > 0; left--) {
      at = skipMember(at);
    }
    return at;
  }

  private int skipMember(int start) {
    int at = start + 8;
    for (int left = reader.readUnsignedShort(start + 6); left > 0; left--) {
      at += 6 + reader.readInt(at + 2);
    }
    return at;
  }

  /** The slot after a long or a double has no entry. */
  private int tag(int index) {
    int offset = reader.getItem(index);
    return offset == 0 ? 0 : bytes[offset - 1];
  }

  /** Follows the constant pool index at an offset to its entry's offset. */
  private int entry(int offset) {
    return reader.getItem(reader.readUnsignedShort(offset));
  }

  private String text(int offset) {
    return reader.readUTF8(offset, buffer);
  }

  private boolean passes(@Nullable NameFilter filter, int offset) {
    int text = entry(offset);
    return filter == null || filter.mayHold(bytes, text + 2, reader.readUnsignedShort(text));
  }

  private boolean spells(int entry, String ascii) {
    boolean same = reader.readUnsignedShort(entry) == ascii.length();
    for (int i = 0; same && i < ascii.length(); i++) {
      same = bytes[entry + 2 + i] == ascii.charAt(i);
    }
    return same;
  }

  /** A field or method that the class declares. */
  static final class Member {
    final int access;
    final String name;
    final String descriptor;
    int maxLocals;
    int codeStart;
    int codeEnd;

    Member(int access, String name, String descriptor) {
      this.access = access;
      this.name = name;
      this.descriptor = descriptor;
    }

    boolean hookable() {
      return codeStart != 0 && !name.equals("<clinit>");
    }

    boolean isBridge() {
      return (access & Opcodes.ACC_BRIDGE) != 0;
    }
  }

  /** A field or method that the class uses. */
  public static final class Reference {
    final int index;
    public final String owner;
    public final String name;
    public final String descriptor;

    Reference(int index, String owner, String name, String descriptor) {
      this.index = index;
      this.owner = owner;
      this.name = name;
      this.descriptor = descriptor;
    }
  }
}
