package org.example.sql;

import java.util.concurrent.atomic.AtomicInteger;
import org.h2.api.DatabaseEventListener;

/** Has the database itself count the statements that it runs for requests. */
public final class Witness implements DatabaseEventListener {
  static final AtomicInteger STATEMENTS = new AtomicInteger();

  @Override
  public void setProgress(int state, String statement, long done, long total) {
    if (state == STATE_STATEMENT_START && Thread.currentThread().getName().startsWith("http")) {
      STATEMENTS.incrementAndGet();
    }
  }
}
