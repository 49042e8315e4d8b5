package org.example.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.example.sql.Builds.PAIR;
import static org.example.sql.Builds.faithful;

import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Builds.class)
class ChangesTest {
  @Test
  void aChangedValueIsAnsweredAndReported() {
    Outcome outcome = replay("value");

    assertThat(RecordAndReplay.body(outcome.entry())).isEqualTo("1");
    assertThat(outcome.calls()).extracting(Call::match).containsExactly(Match.CHANGED);
    assertThat(outcome.calls().get(0).request().tree()).hasToString("{params=[new]}");
  }

  @Test
  void anAddedQueryIsUnmatchedAndItsErrorHoldsNoValue() {
    Outcome outcome = replay("addedQuery");

    assertThat(outcome.problem()).isNull();
    assertThat(outcome.calls()).extracting(Call::match).containsExactly(Match.UNMATCHED);
    assertThat(RecordAndReplay.body(outcome.entry()))
        .contains("has no answer")
        .doesNotContain("secret");
  }

  @Test
  void aRollbackDoesNotPassForACommit() {
    assertThat(replay("rollsBack").calls())
        .extracting(Call::operation, Call::match)
        .containsExactly(
            tuple(StatementsTest.NOTE, Match.EXACT), tuple("ROLLBACK", Match.UNMATCHED));
  }

  @Test
  void anUnmatchedRollbackDoesNotThrowOverWhatCausedIt() {
    assertThat(RecordAndReplay.body(replay("rollsBack").entry())).contains("went on");
  }

  @ParameterizedTest
  @ValueSource(strings = {"layout", "coldQuestion"})
  void aHarmlessDifferenceReplaysTheSame(String scenario) {
    assertThat(Builds.body(faithful("changes/" + scenario))).isNotEmpty();
  }

  @Test
  void aNewBuildMayReadMoreColumnsAndUseOtherGetters() {
    assertThat(RecordAndReplay.body(replay("moreColumns").entry()))
        .isEqualTo(
            "[[1, 9007199254740993, 2024-02-29T23:59:58.123456789, 0f0e0d0c-0b0a-4908-8706-050403020100]]");
  }

  @ParameterizedTest
  @CsvSource({
    "unreadLob, the column BODY",
    "finerGetter, the column PRICE as BigDecimal",
    "moreOfAStream, the rest of a stream",
    "moreRows, rows beyond"
  })
  void whatWasNotCapturedLeavesTheReplayUnjudged(String scenario, String missing) {
    Problem problem = replay(scenario).problem();

    assertThat(problem.kind()).isEqualTo(Problem.Kind.INCOMPLETE);
    assertThat(problem.detail()).contains(missing);
  }

  private static Outcome replay(String scenario) {
    return PAIR.replay(Builds.record("changes/" + scenario));
  }
}
