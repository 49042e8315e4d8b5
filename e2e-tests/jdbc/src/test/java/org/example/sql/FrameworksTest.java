package org.example.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.example.sql.Builds.PAIR;
import static org.example.sql.Builds.body;
import static org.example.sql.Builds.faithful;
import static org.example.sql.Builds.judged;
import static org.example.sql.Builds.operations;
import static org.example.sql.StatementsTest.NOTE;

import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Builds.class)
class FrameworksTest {
  private static final String PETS = MyBatisScenarios.Pets.class.getName();

  @Test
  void jdbcTemplateReplays() {
    assertThat(body(faithful("spring/template")))
        .contains("{ID=1, NAME=Rex, PRICE=12.50, OWNER_ID=1}", "true, Bo");
  }

  @Test
  void springTranslatesARestoredErrorTheSameWayInAColdProcess() {
    // This has the recording JVM remember the database's name; the other's pool never starts.
    Builds.record("spring/duplicate?pool=unpooled");

    assertThat(body(faithful("spring/duplicate?pool=unpooled"))).contains("DuplicateKeyException");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hikari", "tomcat", "routing"})
  void transactionsEndAsTheyDidThroughSpringsProxies(String pool) {
    assertThat(operations(faithful("spring/transactionAware?pool=" + pool).calls()))
        .containsExactly(NOTE, NOTE, "COMMIT", "ROLLBACK");
  }

  @Test
  void myBatisCallsCarryTheirStatementId() {
    Recording recording = faithful("mybatis/simple");

    assertThat(body(recording)).isEqualTo("[1 Rex 12.50, 2 Tom 3.00]");
    assertThat(judged(recording.calls()))
        .extracting(Call::label)
        .containsExactly(PETS + ".ofOwner");
  }

  @Test
  void aDeferredBatchKeepsItsLabelsAndItsEntitiesGetTheirKeys() {
    assertThat(judged(faithful("mybatis/batch").calls()))
        .extracting(Call::label)
        .containsExactly(PETS + ".ofOwner", PETS + ".note", PETS + ".touch", null);
  }

  @Test
  void theSecondLevelCacheHitsAndMissesAsRecordedAndStaysEmptyInReplay() {
    Recording cold = faithful("mybatis/cached");
    Recording warm = faithful("mybatis/cached");

    assertThat(judged(cold.calls())).extracting(Call::kind).containsExactly("sql", "sql");
    assertThat(judged(warm.calls()))
        .extracting(Call::kind)
        .containsExactly("mybatis-cache", "mybatis-cache");
    assertThat(body(warm)).isEqualTo("[1 Rex 12.50, Offer[name=Rex, price=12.50]]");
    assertThat(operations(PAIR.replay(cold).calls())).isEqualTo(operations(cold.calls()));
    assertThat(Builds.get(PAIR.recorder(), "/mybatis/cacheSize?pool=hikari")).isEqualTo("2");
    assertThat(Builds.ask(Builds.record("mybatis/cacheSize"))).isEqualTo("0");
  }

  @Test
  void repeatedLooksIntoTheCacheAreStoredOnceAndReplayedInOrder() {
    Recording recording = faithful("mybatis/repeated");

    for (List<Call> calls : List.of(recording.calls(), PAIR.replay(recording).calls())) {
      assertThat(calls)
          .filteredOn(call -> call.kind().equals("mybatis-cache"))
          .extracting(Call::times)
          .containsExactly(1, 3, 1, 3);
    }
  }

  @Test
  void hibernateLoadsALazyRelationAndStoresLobs() {
    Recording recording = faithful("hibernate/lazy");

    assertThat(body(recording)).startsWith("[Rex 12.50, Tom 3.00]21 as ");
    assertThat(operations(recording.calls())).hasSize(6).endsWith("COMMIT");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hibernate", "spring"})
  void idsDrawnInBlocksReplayInAnyOrderAndAgain(String library) {
    List<Recording> recordings =
        Stream.generate(() -> Builds.record(library + "/pooledIds")).limit(3).toList();
    assertThat(recordings).extracting(Builds::body).containsExactly("1", "2", "3");

    for (int place : new int[] {2, 0, 1, 0}) {
      Builds.assertFaithful(recordings.get(place));
    }
  }

  @Test
  void hibernateNamesTheViolatedConstraint() {
    assertThat(body(faithful("hibernate/duplicate"))).startsWith("UNIQUE PUBLIC.CONSTRAINT");
  }
}
