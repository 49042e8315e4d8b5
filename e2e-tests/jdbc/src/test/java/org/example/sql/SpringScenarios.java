package org.example.sql;

import static java.util.Arrays.asList;

import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.SimpleJdbcInsert;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.jdbc.support.SQLErrorCodeSQLExceptionTranslator;
import org.springframework.jdbc.support.incrementer.AbstractIdentityColumnMaxValueIncrementer;
import org.springframework.jdbc.support.rowset.SqlRowSet;
import org.springframework.transaction.support.TransactionTemplate;

/** JdbcTemplate and Spring's transactions. */
final class SpringScenarios {
  private final AbstractIdentityColumnMaxValueIncrementer receipts;

  SpringScenarios(DataSource pool) {
    receipts =
        new AbstractIdentityColumnMaxValueIncrementer(pool, "receipt_keys", "id") {
          @Override
          protected String getIncrementStatement() {
            return "insert into receipt_keys default values";
          }

          @Override
          protected String getIdentityStatement() {
            return "select max(id) from receipt_keys";
          }
        };
    receipts.setCacheSize(5);
  }

  Object pooledIds() {
    return receipts.nextLongValue();
  }

  Object template(DataSource pool) {
    JdbcTemplate jdbc = new JdbcTemplate(pool);
    jdbc.update("insert into entry (note) values (?)", (Object) null);
    Number key =
        new SimpleJdbcInsert(pool)
            .withTableName("entry")
            .usingGeneratedKeyColumns("id")
            .executeAndReturnKey(Map.of("note", "simple"));
    SqlRowSet rows = jdbc.queryForRowSet("select name from owner order by id");
    return asList(
        jdbc.queryForList("select * from pet where id < ? order by id", 3),
        rows.last(),
        rows.getString(1),
        key);
  }

  Object duplicate(DataSource pool) {
    JdbcTemplate jdbc = new JdbcTemplate(pool);
    jdbc.setExceptionTranslator(new SQLErrorCodeSQLExceptionTranslator(pool));
    try {
      return jdbc.update("insert into owner (name) values (?)", "Ada");
    } catch (DataAccessException e) {
      return e;
    }
  }

  /** Code that knows nothing of Spring joins its transaction, and another runs inside that. */
  Object transactionAware(DataSource pool) {
    DataSource aware = new TransactionAwareDataSourceProxy(pool);
    DataSourceTransactionManager manager = new DataSourceTransactionManager(pool);
    TransactionTemplate inner = new TransactionTemplate(manager);
    inner.setPropagationBehavior(TransactionTemplate.PROPAGATION_REQUIRES_NEW);
    return new TransactionTemplate(manager)
        .execute(
            outer -> {
              outer.setRollbackOnly();
              return note(aware, "outer") + inner.execute(any -> note(aware, "inner"));
            });
  }

  private static int note(DataSource source, String note) {
    try (var connection = source.getConnection()) {
      return Jdbc.note(connection, note);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
