package org.example.workflow;

import org.h2.api.DatabaseEventListener;

/** Has the database itself print each statement that it runs, and for which thread. */
public class StatementWitness implements DatabaseEventListener {
  @Override
  public void setProgress(int state, String statement, long done, long total) {
    if (state == STATE_STATEMENT_START) {
      System.out.println("database ran for " + Thread.currentThread().getName());
    }
  }
}
