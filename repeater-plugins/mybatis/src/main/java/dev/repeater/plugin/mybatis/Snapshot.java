package dev.repeater.plugin.mybatis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamConstants;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.ibatis.io.Resources;

/**
 * A cached value in Java's serial form, which is what MyBatis's own cache copies values with, and
 * the only form that its lazy-loading proxies support. Classes may gain and lose fields.
 */
final class Snapshot {
  private static final int VERSION = 1;

  private final Output bytes;
  private final List<Class<?>> classes = new ArrayList<>();

  private Snapshot(Output bytes) {
    this.bytes = bytes;
  }

  static Snapshot take(Object value, Output buffer) throws IOException {
    Snapshot snapshot = new Snapshot(buffer);
    try (ObjectOutputStream out = snapshot.new Writer()) {
      out.writeObject(value);
    }
    return snapshot;
  }

  void writeTo(ValueWriter out) {
    out.beginObject().field("version").number(VERSION).field("classes").beginList();
    for (Class<?> type : classes) {
      out.beginList().text(type.getName());
      out.number(ObjectStreamClass.lookupAny(type).getSerialVersionUID()).end();
    }
    out.end().field("bytes").bytes(bytes.array(), 0, bytes.size()).end();
  }

  static Object restore(Value snapshot) throws IOException, ClassNotFoundException {
    if (!snapshot.get("version").equals(Value.of(VERSION))) {
      throw new InvalidObjectException("the snapshot is missing, or has another version");
    }
    byte[] serial = snapshot.get("bytes").bytes();
    for (Value type : snapshot.get("classes").items()) {
      adopt(serial, type.items().get(0).text(), type.items().get(1).number().longValue());
    }
    try (ObjectInputStream in = new Reader(serial)) {
      return in.readObject();
    }
  }

  /**
   * Gives a class in the stream this build's serial version. One that declares none gets another
   * with every added method, and the JDK has no switch to overlook that.
   */
  private static void adopt(byte[] serial, String name, long recorded)
      throws IOException, ClassNotFoundException {
    long current = ObjectStreamClass.lookupAny(Resources.classForName(name)).getSerialVersionUID();
    if (current != recorded) {
      ByteArrayOutputStream header = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(header);
      out.writeByte(ObjectStreamConstants.TC_CLASSDESC);
      out.writeUTF(name);
      out.writeLong(recorded);
      int found =
          new String(serial, ISO_8859_1).indexOf(new String(header.toByteArray(), ISO_8859_1));
      if (found >= 0) {
        ByteBuffer.wrap(serial).putLong(found + header.size() - Long.BYTES, current);
      }
    }
  }

  private final class Writer extends ObjectOutputStream {
    Writer() throws IOException {
      super(new Capped(bytes));
      enableReplaceObject(true);
    }

    @Override
    protected void annotateClass(Class<?> type) {
      if (type.getClassLoader() != null && !type.isArray() && type != Fields.class) {
        classes.add(type);
      }
    }

    @Override
    protected Object replaceObject(Object value) {
      return value == null || value instanceof Serializable ? value : new Fields(value);
    }
  }

  private static final class Reader extends ObjectInputStream {
    Reader(byte[] serial) throws IOException {
      super(new ByteArrayInputStream(serial));
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass type)
        throws IOException, ClassNotFoundException {
      try {
        return Resources.classForName(type.getName());
      } catch (ClassNotFoundException primitiveOrOurOwn) {
        return super.resolveClass(type);
      }
    }
  }

  /** Stops the walk as soon as the session's cap is reached. */
  private static final class Capped extends OutputStream {
    private final Output target;

    Capped(Output target) {
      this.target = target;
    }

    @Override
    public void write(int oneByte) {
      target.write(oneByte);
    }

    @Override
    public void write(byte[] source, int offset, int length) throws IOException {
      if (target.write(source, offset, length).refused()) {
        throw new IOException("the recording is too large");
      }
    }
  }
}
