package dev.repeater.plugin.jdbc.call;

import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import dev.repeater.plugin.jdbc.value.StreamCopy;
import dev.repeater.plugin.jdbc.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is bound to one statement, and the request that it makes. */
public final class Parameters {
  private static final int MAX_POSITION = 1 << 20;
  private static final int MAX_BATCH_TEXT = 4 << 20;

  private Row row = new Row();
  private int maxRows;

  /** Written rows, between which lie those whose streams the driver has yet to read. */
  private final List<Object> batch = new ArrayList<>();

  private @Nullable StringBuilder batchText;
  private String batchLabel = "";
  private int batchSize;

  /**
   * Notes a setter's call.
   *
   * @param key a position or a name
   * @param last the setter's last argument, if it has one after the value
   * @return the copy that the value must be read through, if it is a stream
   */
  public @Nullable StreamCopy bind(
      Session session,
      String setter,
      @Nullable Object key,
      @Nullable Object value,
      @Nullable Object last) {
    if (value == null || setter.equals("setNull")) {
      row.put(key, Value.NULL);
    } else if (value instanceof String || value instanceof Number) {
      row.put(key, Values.freeze(session, value));
    } else if (StreamCopy.isStream(value)) {
      boolean sized = last instanceof Number && !setter.equals("setObject");
      long length = sized && last != null ? ((Number) last).longValue() : StreamCopy.UNKNOWN_LENGTH;
      StreamCopy copy = StreamCopy.of(session, value, length);
      row.put(key, copy);
      row.pending = true;
      return copy;
    } else if (Values.isLob(value)) {
      // One that wraps a stream can be read once, so the driver goes first.
      row.put(key, value);
      row.pending = true;
    } else if (value instanceof Date && last instanceof Calendar) {
      row.put(key, Values.freeze((Date) value, (Calendar) last));
    } else {
      row.put(key, Values.freeze(session, value));
    }
    return null;
  }

  public void clear() {
    row = new Row();
  }

  public void maxRows(int rows) {
    maxRows = rows;
  }

  /** Adds the bound values to the batch, or for a plain statement the given text. */
  public void addBatch(Task task, @Nullable String text) {
    Session session = task.session();
    // A framework sends a batch long after the statement that it labelled.
    batchLabel = task.label("");
    task.label(batchLabel);
    batchSize++;
    if (text != null) {
      batchText = batchText == null ? new StringBuilder() : batchText.append(";\n");
      if (batchText.length() + text.length() > MAX_BATCH_TEXT) {
        session.drop("too-large");
      } else {
        batchText.append(text);
      }
    }
    if (row.pending) {
      batch.add(row.copy());
      return;
    }
    if (batch.isEmpty() || batch.get(batch.size() - 1) instanceof Row) {
      batch.add(new ValueWriter(session.buffer()));
    }
    row.write(session, (ValueWriter) batch.get(batch.size() - 1));
  }

  public void clearBatch() {
    batch.clear();
    batchText = null;
    batchSize = 0;
  }

  public int batchSize() {
    return batchSize;
  }

  /** Returns a plain statement's batch as one text. */
  public @Nullable String batchText() {
    return batchText == null ? null : batchText.toString();
  }

  public SubCall beginBatch(Task task, Sql sql) {
    String label = task.label(batchLabel);
    SubCall call = sql.begin(task);
    task.label(label);
    return call;
  }

  /** Writes the request of a batch, which empties it, or else of the bound values. */
  public void write(Session session, ValueWriter out, boolean batched) {
    out.beginObject();
    if (batched) {
      out.field("batch").beginList();
      for (Object piece : batch) {
        if (piece instanceof Row) {
          ((Row) piece).write(session, out);
        } else {
          out.copy((ValueWriter) piece);
        }
      }
      out.end();
      clearBatch();
    } else {
      row.write(session, out.field("params"));
    }
    if (maxRows > 0) {
      out.field("maxRows").number(maxRows);
    }
    out.end();
  }

  private static final class Row {
    private @Nullable Object[] values = new Object[4];
    private int count;
    private @Nullable Map<String, Object> named;
    private boolean pending;

    void put(@Nullable Object key, Object value) {
      if (key instanceof String) {
        named = named == null ? new TreeMap<>() : named;
        named.put((String) key, value);
      } else if (key instanceof Integer && (Integer) key > 0 && (Integer) key <= MAX_POSITION) {
        int position = (Integer) key;
        if (position > values.length) {
          values = Arrays.copyOf(values, 2 * position);
        }
        values[position - 1] = value;
        count = Math.max(count, position);
      }
    }

    Row copy() {
      Row copy = new Row();
      copy.values = Arrays.copyOf(values, count);
      copy.count = count;
      copy.named = named == null ? null : new TreeMap<>(named);
      return copy;
    }

    void write(Session session, ValueWriter out) {
      out.beginList();
      for (int i = 0; i < count; i++) {
        write(session, out, values[i]);
      }
      if (named != null) {
        out.beginObject();
        named.forEach((name, value) -> write(session, out.field(name), value));
        out.end();
      }
      out.end();
    }

    private static void write(Session session, ValueWriter out, @Nullable Object bound) {
      boolean plain = bound instanceof String || bound instanceof Number;
      Object frozen =
          bound == null || (!plain && Values.isLob(bound)) ? Values.freeze(session, bound) : bound;
      if (!plain && Values.isMissing(frozen)) {
        session.problem(
            Problem.Kind.INCOMPLETE, "a value bound to a SQL statement could not be copied");
      }
      Values.write(out, frozen);
    }
  }
}
