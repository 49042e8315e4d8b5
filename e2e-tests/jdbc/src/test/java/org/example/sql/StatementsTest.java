package org.example.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.example.sql.Builds.PAIR;
import static org.example.sql.Builds.body;
import static org.example.sql.Builds.faithful;
import static org.example.sql.Builds.operations;
import static org.example.sql.Builds.record;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Builds.class)
class StatementsTest {
  static final String NOTE = "insert into entry (note) values (?)";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "readAndWrite?pool=hikari",
        "readAndWrite?pool=druid",
        "readAndWrite?pool=dbcp",
        "readAndWrite?pool=tomcat",
        "readAndWrite?pool=unpooled",
        "readAndWrite?pool=routing",
        "byThePoolsClass?pool=druid",
        "driverManager",
        "heldConnection",
        "keptConnection"
      })
  void onlyTheApplicationsOwnCallsAreRecordedWhateverItsConnection(String scenario) {
    // The second time, the pool is started and has the statements in its cache.
    for (int time = 0; time < 2; time++) {
      Recording recording = faithful("statements/" + scenario);

      assertThat(body(recording)).isEqualTo("[Ada, Bo]");
      assertThat(operations(recording.calls()))
          .containsExactly("select name from owner order by id", NOTE, "COMMIT");
    }
  }

  @Test
  void theWitnessSeesStatementsThatAreNotReplayed() {
    record("statements/readAndWrite");

    assertThat(Integer.parseInt(Builds.get(PAIR.recorder(), "/witness"))).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hikari", "druid", "dbcp", "tomcat"})
  void batchesKeysAndResultsReplay(String pool) {
    assertThat(body(faithful("statements/batches?pool=" + pool)))
        .matches("\\[0, \\[1, 1], \\[1, 2], \\[\\d+, \\d+]]");
    assertThat(body(faithful("statements/results?pool=" + pool)))
        .isEqualTo("[true, [Ada, Bo], false, -1, false, null, 3]");
  }

  @Test
  void proceduresReplayWithoutTheStatementsInsideThem() {
    Recording recording = faithful("statements/procedures");

    assertThat(body(recording)).isEqualTo("[42, false, Integer, [Ada, Bo]]");
    assertThat(recording.calls())
        .extracting(Call::effect)
        .containsExactly(Effect.UNKNOWN, Effect.UNKNOWN);
  }

  @Test
  void errorsKeepTheirClassStateCodeAndCounts() {
    assertThat(body(faithful("statements/errors")))
        .contains("org.h2.jdbc.JdbcSQLSyntaxErrorException", "42S22, 42122")
        .contains("org.h2.jdbc.JdbcBatchUpdateException", "[2, -3]");
  }

  @Test
  void onlyTransactionsThatWroteEndInACall() {
    assertThat(operations(faithful("statements/transactions").calls()))
        .containsExactly(
            NOTE, "select 1", NOTE, "ROLLBACK TO SAVEPOINT", "ROLLBACK", NOTE, "COMMIT");
  }

  @Test
  void connectionsComeInTheRecordedAutoCommitMode() {
    assertThat(operations(faithful("statements/commitUnlessAutomatic?pool=manual").calls()))
        .containsExactly(NOTE, "COMMIT");
    assertThat(operations(faithful("statements/commitUnlessAutomatic").calls()))
        .containsExactly(NOTE);
  }

  @Test
  void housekeepingIsAnsweredAndNeverJudged() {
    Recording recording = faithful("statements/housekeeping");

    assertThat(body(recording)).isEqualTo("[true, 8, PUBLIC, null, H2, H2, [PET]]");
    assertThat(recording.calls()).hasSize(3).allMatch(call -> call.effect() == Effect.HOUSEKEEPING);
  }

  @Test
  void castsToTheDriversClassesWorkWhileRecording() {
    Recording recording = record("statements/casts");

    assertThat(body(recording)).isEqualTo("[7]");
    assertThat(operations(recording.calls())).containsExactly("select 7");
  }

  @Test
  void unwrappingWorksWhileRecordingAndLeavesAReplayUnjudged() {
    Recording recording = record("statements/unwraps");

    assertThat(body(recording)).isEqualTo("JdbcConnection");
    assertThat(PAIR.replay(recording).problem().kind()).isEqualTo(Problem.Kind.NOT_RESTORABLE);
  }

  @Test
  void aStatementPreparedEarlierIsReportedAndNeverRunInAReplay() {
    Recording recording = record("statements/heldStatement");

    assertThat(recording.incomplete()).contains("prepared before");
    assertThat(PAIR.replay(recording).problem().detail()).contains("prepared before");
  }
}
