package dev.repeater.diff.judge;

import static dev.repeater.diff.judge.Scene.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.value.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class WriteOrderTest {
  private static final Call ORDER = sql("insert into orders (id) values (?)", "5");
  private static final Call POINTS = sql("update customers set points = ?", "9");
  private static final Call COMMIT = sql("COMMIT", "");
  private static final Call ROLLBACK = sql("ROLLBACK", "");
  private static final Call REVOKE = sql("DELETE FROM roles WHERE USER_ID = ?", "7");

  @Test
  void aWriteThatLeavesItsTransactionFails() {
    Scene scene = replayed(List.of(ORDER, POINTS, COMMIT), 0, 2, 1);
    assertThat(scene.causes()).containsExactly("Moved write: " + POINTS.operation());
    assertThat(scene.judge().findings().get(0).differences())
        .containsExactly(
            new Difference("order", Value.of("before COMMIT"), Value.of("after COMMIT")));
  }

  @Test
  void theCommitThatAMovedWriteAddsIsItsConsequence() {
    Scene scene = replayed(List.of(ORDER, POINTS, COMMIT), 0, 2, 1).extra(COMMIT, Match.UNMATCHED);
    assertThat(scene.causes()).containsExactly("Moved write: " + POINTS.operation());
  }

  @Test
  void aWriteThatIsNowRolledBackFails() {
    assertThat(replayed(List.of(ORDER, ROLLBACK, POINTS), 0, 2, 1).causes()).hasSize(1);
    assertThat(replayed(List.of(ORDER, COMMIT, POINTS, ROLLBACK), 0, 3, 2, 1).causes()).hasSize(1);
  }

  @Test
  void anInsertThatNowComesBeforeTheDeleteOfItsRowFails() {
    assertThat(replayed(List.of(REVOKE, grant(7)), 1, 0).causes())
        .containsExactly("Moved write: " + grant(7).operation());
    assertThat(replayed(List.of(REVOKE, grant(8)), 1, 0).causes()).isEmpty();
  }

  @Test
  void anotherOrderWithinATransactionIsOnlyNoted() {
    Judgement judgement = replayed(List.of(ORDER, POINTS, COMMIT), 1, 0, 2).judge();
    assertThat(judgement.verdict()).isEqualTo(Verdict.PASSED);
    assertThat(judgement.notes()).singleElement().asString().contains("another order");
  }

  @Test
  void theItemsOfASetMayBeCommittedInAnyOrderAndInAnyChunks() {
    assertThat(replayed(List.of(ORDER, COMMIT, POINTS, COMMIT), 2, 1, 0, 3).causes()).isEmpty();
    List<Call> chunks = List.of(grant(1), grant(2), COMMIT, grant(3), COMMIT);
    assertThat(replayed(chunks, 3, 0, 2, 1, 4).causes()).isEmpty();
  }

  @Test
  void tasksMayInterleaveInAnyWay() {
    Call elsewhere = POINTS.toBuilder().task("1").build();
    assertThat(replayed(List.of(ORDER, elsewhere, COMMIT), 0, 2, 1).judge())
        .isEqualTo(new Judgement(Verdict.PASSED, List.of(), List.of()));
  }

  private static Call grant(int user) {
    return sql("insert into roles (user_id, role) values (?, ?)", user + ", 'editor'");
  }

  private static Scene replayed(List<Call> recorded, int... order) {
    Scene scene = new Scene();
    recorded.forEach(scene::unused);
    for (int position : order) {
      scene.repeats(position);
    }
    return scene;
  }
}
