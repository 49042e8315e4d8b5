package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Session;
import dev.repeater.model.value.ValueWriter;
import dev.repeater.plugin.jdbc.value.StreamCopy;
import dev.repeater.plugin.jdbc.value.Values;
import java.lang.reflect.Method;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One result set, copied a row at a time as the application leaves each. */
final class Rows {
  final Columns columns;

  private final Ledger ledger;
  private final Session session;
  private final ValueWriter out;
  private final @Nullable Object[] cells;
  private @Nullable ResultSet source;
  private int row = -1;
  private boolean onRow;
  private boolean whole;
  private boolean scrolled;

  /** Further readings of cells: row, column, value and the class that getObject gave it. */
  private @Nullable ValueWriter readings;

  /** Readings of streams that the application may still be reading. */
  private @Nullable List<Runnable> lateReadings;

  private @Nullable Map<String, List<Object>> details;

  Rows(Ledger ledger, ResultSet source, Columns columns, ValueWriter out) {
    this.ledger = ledger;
    this.source = source;
    this.columns = columns;
    this.out = out;
    session = ledger.session;
    cells = new Object[columns.count()];
    out.beginObject().field("columns").copy(columns.labels).field("rows").beginList();
    ledger.follow(source, this);
  }

  /**
   * Notes what a getter returned.
   *
   * @param column a position or a label
   * @param untyped whether the driver chose the value's class
   */
  void read(ResultSet from, @Nullable Object column, @Nullable Object value, boolean untyped)
      throws SQLException {
    if (column == null || !(onRow || scrolled)) {
      return;
    }
    int index =
        (column instanceof String ? columns.position(from, (String) column) : (Integer) column) - 1;
    Object frozen = Values.freeze(session, value);
    // LOBs, arrays and drivers' objects are frozen into writers, and say themselves what they are.
    boolean scalar = value instanceof Number || !(frozen instanceof ValueWriter);
    String surprise =
        untyped && scalar && value != null && !columns.announces(index, value)
            ? value.getClass().getName()
            : null;
    Object held = cells[index];
    if (held == null && !scrolled) {
      cells[index] = frozen;
    }
    boolean another = scrolled || (held != null && !Objects.deepEquals(held, frozen));
    if (another || surprise != null) {
      reading(scrolled ? from.getRow() - 1 : row, index, frozen, surprise);
    }
  }

  void arrived(boolean onAnother) {
    if (!scrolled) {
      onRow = onAnother;
      row += onAnother ? 1 : 0;
      whole |= !onAnother;
    }
  }

  /** Notes that the driver has said that no row follows. */
  void noMore() {
    whole = true;
  }

  boolean isBeforeFirst() {
    return row < 0;
  }

  /** Writes the current row, with the plain cells that the application passed over. */
  void leaveRow() {
    if (!onRow) {
      return;
    }
    onRow = false;
    out.beginList();
    for (int index = 0; index < cells.length; index++) {
      Object cell = cells[index];
      cells[index] = null;
      if (cell == null) {
        cell = fill(index);
      } else if (cell instanceof StreamCopy && !((StreamCopy) cell).whole()) {
        reading(row, index, cell, null);
        cell = Values.UNREAD;
      }
      Values.write(out, cell);
    }
    out.end();
  }

  /** Copies all that is left before the application first jumps, and goes back to where it was. */
  void beforeScroll() throws SQLException {
    ResultSet set = source;
    if (scrolled || set == null) {
      return;
    }
    if (set.getType() == ResultSet.TYPE_FORWARD_ONLY) {
      ledger.incomplete("a forward-only result set was scrolled");
      return;
    }
    int position = onRow ? row + 1 : 0;
    boolean afterLast = whole && !onRow;
    leaveRow();
    while (!whole && session.capturing()) {
      arrived(set.next());
      leaveRow();
    }
    scrolled = true;
    if (position > 0) {
      set.absolute(position);
    } else if (!afterLast) {
      set.beforeFirst();
    }
  }

  /** Copies a rarely used part of the metadata, because the application has just asked for it. */
  void detail(String getter) throws ReflectiveOperationException, SQLException {
    ResultSet set = source;
    details = details == null ? new LinkedHashMap<>() : details;
    if (set != null && !details.containsKey(getter) && !set.isClosed()) {
      Method method = ResultSetMetaData.class.getMethod(getter, int.class);
      List<Object> values = new ArrayList<>();
      for (int position = 1; position <= cells.length; position++) {
        values.add(Values.freeze(session, method.invoke(set.getMetaData(), position)));
      }
      details.put(getter, values);
    }
  }

  void close() {
    leaveRow();
    if (source != null) {
      ledger.forget(source);
      source = null;
    }
  }

  /** Ends the table in the response. The result set is left alone: this may be another thread. */
  void finish(ValueWriter response) {
    source = null;
    leaveRow();
    out.end().end();
    if (out != response) {
      response.copy(out);
    }
  }

  void describe(ValueWriter replay) {
    columns.describe(replay.beginObject().field("whole").bool(whole));
    if (lateReadings != null) {
      lateReadings.forEach(Runnable::run);
    }
    if (readings != null) {
      replay.field("readings").beginList().copy(readings).end();
    }
    if (details != null) {
      details.forEach(
          (getter, values) -> {
            replay.field(getter).beginList();
            values.forEach(value -> Values.write(replay, value));
            replay.end();
          });
    }
    replay.end();
  }

  private Object fill(int index) {
    if (source == null || !columns.isPlain(index) || !session.capturing()) {
      return Values.UNREAD;
    }
    try {
      return Values.freeze(session, source.getObject(index + 1));
    } catch (SQLException | RuntimeException e) {
      return Values.UNREAD;
    }
  }

  private void reading(int atRow, int index, Object frozen, @Nullable String className) {
    if (frozen instanceof StreamCopy) {
      lateReadings = lateReadings == null ? new ArrayList<>() : lateReadings;
      lateReadings.add(() -> writeReading(atRow, index, frozen, className));
    } else {
      writeReading(atRow, index, frozen, className);
    }
  }

  private void writeReading(int atRow, int index, Object frozen, @Nullable String className) {
    readings = readings == null ? new ValueWriter(session.buffer()) : readings;
    Values.write(readings.beginList().number(atRow).number(index), frozen);
    readings.text(className).end();
  }
}
