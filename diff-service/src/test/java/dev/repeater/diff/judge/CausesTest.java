package dev.repeater.diff.judge;

import static dev.repeater.diff.judge.Scene.response;
import static dev.repeater.diff.judge.Scene.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.value.Value;
import org.junit.jupiter.api.Test;

class CausesTest {
  private static final Call ADDED = sql("select * from fraud where id = ?", "1");
  private static final Call INSERT = sql("insert into orders (total) values (?)", "5");
  private static final Call AUDIT = sql("insert into audit (what) values (?)", "'x'");
  private static final Call COMMIT = sql("COMMIT", "");
  private static final String UPDATE = "update c set points = ?";
  private final Scene scene = new Scene();

  @Test
  void anAddedQueryAndAllThatItBringsDownAreOneCause() {
    Judgement judgement =
        scene.extra(ADDED, Match.UNMATCHED).unused(INSERT).unused(COMMIT).crashes().judge();
    assertThat(judgement.causes()).containsExactly(judgement.findings().get(0));
    assertThat(judgement.findings())
        .extracting(Finding::kind)
        .containsExactly(
            Kind.UNMATCHED_CALL,
            Kind.UNMATCHED_CALL,
            Kind.MISSING_WRITE,
            Kind.MISSING_WRITE,
            Kind.CHANGED_STATUS);
    assertThat(scene.causes()).containsExactly("Unmatched call: " + ADDED.operation());
  }

  @Test
  void anErrorThatIsWrappedInASuccessIsStillAConsequence() {
    scene.extra(ADDED, Match.UNMATCHED).bodies("{'code':0,'data':{}}", "{'code':500,'data':null}");
    assertThat(scene.causes()).hasSize(1);
  }

  @Test
  void theSameCallIsOneCauseOnEveryEndpointWhateverItsValues() {
    Scene other =
        new Scene()
            .at("GET /x")
            .extra(sql("SELECT * FROM fraud WHERE id = 7", ""), Match.UNMATCHED);
    assertThat(key(scene.extra(ADDED, Match.UNMATCHED))).isEqualTo(key(other));
  }

  @Test
  void positionsInListsAndIdsAsKeysDoNotSplitACause() {
    Scene other = new Scene().bodies("{'77':[{'p':1},{'p':2}]}", "{'77':[{'p':1},{'p':3}]}");
    assertThat(key(scene.bodies("{'12':[{'p':1}]}", "{'12':[{'p':5}]}"))).isEqualTo(key(other));
    assertThat(key(other)).isNotEqualTo(key(scene.at("GET /elsewhere")));
  }

  @Test
  void aHeaderThatAFilterSetsIsOneCauseOnEveryEndpoint() {
    scene.answers(response(200, "{'x-frame-options':['DENY']}", "{}"), response(200, "{}", "{}"));
    assertThat(scene.causes()).containsExactly("Changed headers.x-frame-options in responses");
    assertThat(key(scene)).isEqualTo(key(scene.at("GET /elsewhere")));

    scene.answers(response(200, "{'location':['/a']}", "{}"), response(200, "{}", "{}"));
    assertThat(key(scene)).isNotEqualTo(key(scene.at("GET /a")));
  }

  @Test
  void anEditedStatementIsOneCause() {
    String edited = "insert into orders (total, tax) values (?, ?)";
    scene.unused(INSERT).extra(sql(edited, "5, 1"), Match.UNMATCHED).unused(COMMIT).crashes();
    assertThat(scene.causes()).containsExactly("Changed statement: " + edited);
    assertThat(scene.judge().findings().get(0).differences())
        .containsExactly(
            new Difference("statement", Value.of(INSERT.operation()), Value.of(edited)));
  }

  @Test
  void aLabelTellsAnEditedStatementFromANewOneOnTheSameTable() {
    Call old = sql("select a from t", "").toBuilder().label("T.find").build();
    Call fresh = sql("select b from t", "").toBuilder().label("T.count").build();
    assertThat(scene.unused(old).extra(fresh, Match.UNMATCHED).causes())
        .containsExactly("Unmatched call: select b from t");
  }

  @Test
  void aValueThatFlowsIntoLaterWritesAndTheResponseIsOneCause() {
    scene
        .changed(INSERT.operation(), "50.00", "54.90")
        .changed(UPDATE, "150", "154.9")
        .bodies(
            "{'total':50,'tax':10,'note':'pay 50.00'}",
            "{'total':54.9,'tax':10.98,'note':'pay 54.90'}");
    assertThat(scene.causes()).containsExactly("Changed params.total in " + INSERT.operation());
  }

  @Test
  void independentRegressionsInOneRecordingStayApart() {
    scene.changed(UPDATE, "10", "12").same(INSERT).unused(AUDIT).same(COMMIT);
    scene.bodies("{'total':50,'state':'PAID'}", "{'total':57,'state':'paid'}");
    assertThat(scene.causes())
        .containsExactly(
            "Changed params.points in " + UPDATE,
            "Missing write: " + AUDIT.operation(),
            "Changed body.total in the response of POST /orders",
            "Changed body.state in the response of POST /orders");
  }

  @Test
  void aRegressionBeforeAnUnmatchedCallStaysVisible() {
    assertThat(scene.changed(UPDATE, "1", "2").extra(ADDED, Match.UNMATCHED).crashes().causes())
        .hasSize(2);
  }

  @Test
  void aRegressionAfterAnUnmatchedCallStaysVisibleIfTheApplicationWentOn() {
    assertThat(scene.extra(ADDED, Match.UNMATCHED).changed(UPDATE, "1", "2").causes()).hasSize(2);
  }

  @Test
  void aNewRefusalExplainsTheWritesThatItPrevented() {
    scene.unused(INSERT).unused(COMMIT).crashes();
    assertThat(scene.causes()).containsExactly("Status 500 instead of 200 in POST /orders");
  }

  @Test
  void aRollbackInPlaceOfACommitFailsByItself() {
    scene.same(INSERT).unused(COMMIT).extra(sql("ROLLBACK", ""), Match.UNMATCHED);
    assertThat(scene.causes()).containsExactly("Unmatched call: ROLLBACK");
  }

  @Test
  void aDroppedBlockOfWritesIsOneCause() {
    assertThat(scene.unused(INSERT).unused(AUDIT).unused(COMMIT).causes()).hasSize(1);
  }

  @Test
  void aCountAndATagFollowTheItemsOfAList() {
    scene.answers(
        response(200, "{'etag':['a']}", "{'count':2,'items':['x','y']}"),
        response(200, "{'etag':['b']}", "{'count':1,'items':['y']}"));
    assertThat(scene.causes())
        .singleElement()
        .asString()
        .startsWith("Changed body.items[*], body.count");
  }

  private static String key(Scene scene) {
    return scene.judge().causes().get(0).key();
  }
}
