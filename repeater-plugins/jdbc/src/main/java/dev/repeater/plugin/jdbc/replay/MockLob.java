package dev.repeater.plugin.jdbc.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.Writer;
import java.lang.reflect.Method;
import java.sql.Blob;
import java.sql.NClob;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A BLOB or a CLOB in memory. Bytes are held as Latin-1 characters, so one class serves both. */
final class MockLob extends Mock {
  private final StringBuilder content;

  MockLob(Mocks mocks, Object content) {
    super(mocks, content instanceof byte[] ? Blob.class : NClob.class);
    this.content = new StringBuilder(text(content));
  }

  @Override
  @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
    switch (method.getName()) {
      case "length":
        return (long) content.length();
      case "getSubString":
        return part(arguments);
      case "getCharacterStream":
        return new StringReader(part(arguments));
      case "getBytes":
        return part(arguments).getBytes(ISO_8859_1);
      case "getBinaryStream":
      case "getAsciiStream":
        return new ByteArrayInputStream(part(arguments).getBytes(ISO_8859_1));
      case "setBytes":
      case "setString":
        String text = text(arguments[1]);
        int offset = arguments.length > 2 ? integer(arguments[2]) : 0;
        int length = arguments.length > 2 ? integer(arguments[3]) : text.length();
        new Cursor(start(arguments)).put(text.substring(offset, offset + length));
        return length;
      case "setCharacterStream":
        return new Cursor(start(arguments));
      case "setBinaryStream":
      case "setAsciiStream":
        return new Cursor(start(arguments)).bytes();
      case "truncate":
        content.setLength(Math.min(content.length(), integer(arguments[0])));
        return null;
      default:
        return housekeeping(method, arguments);
    }
  }

  private static String text(@Nullable Object content) {
    return content instanceof byte[]
        ? new String((byte[]) content, ISO_8859_1)
        : String.valueOf(content);
  }

  private int start(@Nullable Object[] arguments) throws SQLException {
    int start = integer(arguments[0]) - 1;
    if (start < 0 || start > content.length()) {
      throw new SQLException("the position is outside the LOB", "22003");
    }
    return start;
  }

  private String part(@Nullable Object[] arguments) throws SQLException {
    if (arguments.length == 0) {
      return content.toString();
    }
    int start = start(arguments);
    return content.substring(
        start, start + Math.min(integer(arguments[1]), content.length() - start));
  }

  private final class Cursor extends Writer {
    private int position;

    Cursor(int position) {
      this.position = position;
    }

    void put(String text) {
      content.replace(position, position + text.length(), text);
      position += text.length();
    }

    OutputStream bytes() {
      return new OutputStream() {
        @Override
        public void write(int oneByte) {
          put(String.valueOf((char) (oneByte & 0xFF)));
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          put(new String(bytes, offset, length, ISO_8859_1));
        }
      };
    }

    @Override
    public void write(char[] chars, int offset, int length) {
      put(new String(chars, offset, length));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
