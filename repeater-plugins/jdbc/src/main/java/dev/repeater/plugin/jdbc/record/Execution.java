package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.SubCall;
import dev.repeater.model.value.ValueWriter;
import dev.repeater.plugin.jdbc.value.Values;
import java.lang.reflect.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The response of one call. It grows as the application reads, and ends with the session. */
final class Execution {
  /** A result that the driver announced and the application has not fetched. */
  private enum Unfetched {
    ROWS,
    COUNT
  }

  private final Ledger ledger;
  private final SubCall call;
  private final Query query;

  /** Each a {@link Rows}, a count, an array of counts or an {@link Unfetched}. */
  private final List<Object> results = new ArrayList<>(2);

  private boolean whole;
  private boolean begun;
  private @Nullable Rows keys;
  private @Nullable Map<String, Object> out;
  private @Nullable Map<String, String> outClasses;
  private @Nullable Object answer;

  Execution(Ledger ledger, SubCall call, Query query) {
    this.ledger = ledger;
    this.call = call;
    this.query = query;
  }

  /** Takes what any of the {@code execute} methods returned. */
  void executed(@Nullable Object result) throws SQLException {
    if (result instanceof Boolean) {
      advanced((Boolean) result);
    } else if (result instanceof ResultSet) {
      advanced(true);
      fetched((ResultSet) result);
      whole = true;
    } else {
      if (result != null) {
        results.add(result);
      }
      whole = true;
    }
  }

  void answered(@Nullable Object value) {
    answer = Values.freeze(ledger.session, value);
  }

  void advanced(boolean toRows) {
    if (!whole) {
      results.add(toRows ? Unfetched.ROWS : Unfetched.COUNT);
    }
  }

  void counted(long count) {
    if (current() != Unfetched.COUNT) {
      return;
    }
    results.remove(results.size() - 1);
    if (count == -1) {
      whole = true;
    } else {
      results.add(count);
    }
  }

  void fetched(ResultSet set) throws SQLException {
    Object current = current();
    if (current instanceof Rows) {
      // Some pools wrap the same result anew each time.
      ledger.follow(set, current);
    } else if (current == Unfetched.ROWS) {
      Columns columns = query.columns(set.getMetaData());
      // The first result, which is nearly always the only one, needs no buffer of its own.
      boolean first = results.size() == 1;
      if (first) {
        call.response().output().reserve(columns.responseBytes);
      }
      results.set(results.size() - 1, new Rows(ledger, set, columns, first ? begin() : buffer()));
    }
  }

  void keys(ResultSet set) throws SQLException {
    if (keys == null || keys.isBeforeFirst()) {
      keys = new Rows(ledger, set, query.columns(set.getMetaData()), buffer());
    }
  }

  void out(String parameter, @Nullable Object value, boolean untyped) throws SQLException {
    out = out == null ? new LinkedHashMap<>() : out;
    outClasses = outClasses == null ? new LinkedHashMap<>() : outClasses;
    if (value instanceof ResultSet) {
      ResultSet cursor = (ResultSet) value;
      out.put(parameter, new Rows(ledger, cursor, new Columns(cursor.getMetaData()), buffer()));
    } else if (untyped || !out.containsKey(parameter)) {
      out.put(parameter, Values.freeze(ledger.session, value));
      if (untyped && value != null) {
        outClasses.put(parameter, value.getClass().getName());
      }
    }
  }

  /** Takes the last look at the current result, which the driver is about to close. */
  void closeCurrent() {
    if (current() instanceof Rows) {
      ((Rows) results.get(results.size() - 1)).close();
    }
  }

  void close() {
    closeCurrent();
    if (keys != null) {
      keys.close();
    }
  }

  void finish() {
    ValueWriter response = begin();
    for (Object result : results) {
      writeResult(response, result);
    }
    response.end();
    if (keys != null) {
      keys.finish(response.field("keys"));
    }
    if (answer != null) {
      Values.write(response.field("answer"), answer);
    }
    if (out != null) {
      response.field("out").beginObject();
      out.forEach((parameter, value) -> writeOut(response.field(parameter), value));
      response.end();
    }
    writeReplay(response.field("replay").beginObject().field("whole").bool(whole));
    response.end().end();
    if (!results.isEmpty() && results.get(0) instanceof Rows) {
      // The next result may be far smaller, so a large one is no guide.
      ((Rows) results.get(0)).columns.responseBytes =
          Math.min(response.output().size() + 64, 8 << 10);
    }
  }

  private void writeReplay(ValueWriter replay) {
    for (int i = 0; i < results.size(); i++) {
      describe(replay, i == 0 ? "0" : Integer.toString(i), results.get(i));
    }
    describe(replay, "keys", keys);
    if (out != null && outClasses != null) {
      out.forEach((parameter, value) -> describe(replay, "out " + parameter, value));
      outClasses.forEach((parameter, name) -> replay.field("out " + parameter).text(name));
    }
  }

  private static void describe(ValueWriter replay, String name, @Nullable Object result) {
    if (result instanceof Rows) {
      ((Rows) result).describe(replay.field(name));
    }
  }

  private static void writeOut(ValueWriter response, Object value) {
    if (value instanceof Rows) {
      ((Rows) value).finish(response);
    } else {
      Values.write(response, value);
    }
  }

  private static void writeResult(ValueWriter response, Object result) {
    if (result instanceof Rows) {
      ((Rows) result).finish(response);
      return;
    }
    response.beginObject();
    if (result == Unfetched.ROWS) {
      response.field("columns").beginList().end().field("rows").beginList().end();
    } else if (result.getClass().isArray()) {
      response.field("counts").beginList();
      for (int i = 0; i < Array.getLength(result); i++) {
        response.number(Array.getLong(result, i));
      }
      response.end();
    } else {
      Values.write(response.field("count"), result == Unfetched.COUNT ? Values.UNREAD : result);
    }
    response.end();
  }

  private @Nullable Object current() {
    return results.isEmpty() ? null : results.get(results.size() - 1);
  }

  private ValueWriter begin() {
    if (!begun) {
      begun = true;
      call.response().beginObject().field("results").beginList();
    }
    return call.response();
  }

  private ValueWriter buffer() {
    return new ValueWriter(ledger.session.buffer());
  }
}
