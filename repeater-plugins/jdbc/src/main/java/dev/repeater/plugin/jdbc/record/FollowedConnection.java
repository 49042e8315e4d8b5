package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.plugin.jdbc.call.Questions;
import dev.repeater.plugin.jdbc.call.SqlErrors;
import dev.repeater.plugin.jdbc.call.Transaction;
import java.sql.Connection;
import java.sql.SQLException;

/** A connection that the session uses. */
final class FollowedConnection {
  final Ledger ledger;
  final Connection connection;
  final int source;
  final Transaction transaction = new Transaction();

  private FollowedConnection(Ledger ledger, Connection connection, int source) {
    this.ledger = ledger;
    this.connection = connection;
    this.source = source;
  }

  static FollowedConnection follow(Ledger ledger, Connection connection, int source) {
    FollowedConnection followed = new FollowedConnection(ledger, connection, source);
    ledger.follow(connection, followed);
    return followed;
  }

  void failed(Task task, SubCall call, Throwable thrown, boolean early) {
    SqlErrors.write(call, thrown, early);
    try {
      // Spring translates an error by the database's name, and asks for it only the first time.
      String question = Questions.ofDatabase("getDatabaseProductName", new Object[0]);
      ledger.answer(task, source, question, connection.getMetaData().getDatabaseProductName());
    } catch (SQLException connectionIsBroken) {
      // A replay then takes the name from another recording or from its own start-up.
    }
  }
}
