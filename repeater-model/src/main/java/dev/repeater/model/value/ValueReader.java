package dev.repeater.model.value;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what {@link ValueWriter} wrote. */
public final class ValueReader {
  public static final int MAX_DEPTH = 500;

  private ValueReader() {}

  public static Value read(Input in) {
    return read(in, in.read(), 0);
  }

  private static Value read(Input in, int tag, int depth) {
    if (depth > MAX_DEPTH) {
      throw new FormatException("a value is nested deeper than " + MAX_DEPTH + " levels");
    }
    switch (tag) {
      case Tag.NULL:
        return Value.NULL;
      case Tag.FALSE:
        return Value.FALSE;
      case Tag.TRUE:
        return Value.TRUE;
      case Tag.INTEGER:
        return Value.of(in.signed());
      case Tag.REAL:
        return Value.of(in.real());
      case Tag.DECIMAL:
        return Value.of(BigDecimal.valueOf(in.signed(), in.signedInt()));
      case Tag.BIG_DECIMAL:
        return Value.of(new BigDecimal(digits(in.block()), in.signedInt()));
      case Tag.TEXT:
        return Value.of(in.text());
      case Tag.BYTES:
        return Value.of(in.block());
      case Tag.LIST:
        return list(in, depth + 1);
      case Tag.OBJECT:
        return object(in, depth + 1);
      case Tag.TYPED:
        String type = in.text();
        return read(in, in.read(), depth + 1).typed(type);
      default:
        throw new FormatException("a value has the unknown tag " + tag);
    }
  }

  private static BigInteger digits(byte[] bytes) {
    if (bytes.length == 0) {
      throw new FormatException("a decimal has no digits");
    }
    return new BigInteger(bytes);
  }

  private static Value list(Input in, int depth) {
    List<Value> items = new ArrayList<>();
    for (int tag = in.read(); tag != Tag.END; tag = in.read()) {
      items.add(read(in, tag, depth));
    }
    return Value.list(items);
  }

  private static Value object(Input in, int depth) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (int tag = in.read(); tag != Tag.END; tag = in.read()) {
      if (tag != Tag.FIELD) {
        throw new FormatException("a field has no name");
      }
      fields.put(in.text(), read(in, in.read(), depth));
    }
    return Value.object(fields);
  }
}
