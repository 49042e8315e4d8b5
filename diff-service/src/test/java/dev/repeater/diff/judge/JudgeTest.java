package dev.repeater.diff.judge;

import static dev.repeater.diff.judge.Scene.json;
import static dev.repeater.diff.judge.Scene.response;
import static dev.repeater.diff.judge.Scene.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JudgeTest {
  private static final String UPDATE = "update c set points = ? where id = ?";
  private final Scene scene = new Scene();

  @Test
  void anotherSpellingOfTheSameValuesPasses() {
    scene.changed(UPDATE, "12.50, 1", "12.5, 1.0").bodies("{'a':1,'b':2}", "{ 'b':2.0, 'a':1 }");
    assertThat(scene.judge()).isEqualTo(new Judgement(Verdict.PASSED, List.of(), List.of()));
  }

  @Test
  void aRepeatedReadIsNotedAsOftenAsItWasLeftOut() {
    Call read = sql("select 1", "").toBuilder().times(5).build();
    Call fewer = read.toBuilder().times(3).matched(1).build();
    Judgement judgement = scene.same(read).unused(read).extra(fewer, Match.EXACT).judge();
    assertThat(judgement.verdict()).isEqualTo(Verdict.PASSED);
    assertThat(judgement.notes())
        .containsExactly("Recorded reads that the replay did not make: 2.");
  }

  @Test
  void anUnusedReadIsOnlyNotedAndHousekeepingIsNeverJudged() {
    Call version = sql("version", "").toBuilder().effect(Effect.HOUSEKEEPING).build();
    Judgement judgement =
        scene.unused(sql("select 1", "")).unused(version).extra(version, Match.UNMATCHED).judge();
    assertThat(judgement.verdict()).isEqualTo(Verdict.PASSED);
    assertThat(judgement.notes())
        .containsExactly("Recorded reads that the replay did not make: 1.");
  }

  @ParameterizedTest
  @EnumSource(names = {"WRITE", "UNKNOWN"})
  void anUnusedWriteFails(Effect effect) {
    scene.unused(sql("call audit()", "").toBuilder().effect(effect).build());
    assertThat(scene.judge().verdict()).isEqualTo(Verdict.FAILED);
    assertThat(scene.causes()).containsExactly("Missing write: call audit()");
  }

  @Test
  void aChangedValueIsNamedByItsColumn() {
    Finding finding = scene.changed(UPDATE, "10, 1", "12, 1").judge().findings().get(0);
    assertThat(finding.title()).isEqualTo("Changed params.points in " + UPDATE);
    assertThat(finding.site()).isEqualTo("Shop.place(Shop.java:7)");
    assertThat(finding.differences())
        .containsExactly(new Difference("params.points", Value.of(10), Value.of(12)));
  }

  @Test
  void aBorrowedReadPassesUnlessItTookThePlaceOfARecordedOne() {
    String select = "select * from p where id = ?";
    assertThat(scene.extra(sql(select, "2"), Match.BORROWED).judge().verdict())
        .isEqualTo(Verdict.PASSED);
    assertThat(scene.unused(sql(select, "1")).causes())
        .containsExactly("Changed params.id in " + select);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {'date':['Mon'],'content-length':['1']}          | {'date':['Tue']}                           | PASSED
          {'set-cookie':['JSESSIONID=A1; Path=/']}         | {'set-cookie':['JSESSIONID=B2; Path=/']}   | PASSED
          {'set-cookie':['JSESSIONID=A1; Secure']}         | {'set-cookie':['JSESSIONID=B2']}           | FAILED
          {'set-cookie':['a=1; Max-Age=9; Expires=Mon']}   | {'set-cookie':['a=1; Max-Age=9; Expires=Tue']} | PASSED
          {'set-cookie':['cart=1']}                        | {'set-cookie':['cart=2']}                  | FAILED
          {'location':['/a;jsessionid=A1?x=1']}            | {'location':['/a;jsessionid=B2?x=1']}      | PASSED
          {'location':['/a']}                              | {'location':['/b']}                        | FAILED
          {'allow':['GET,HEAD'],'vary':['accept-encoding']} | {'allow':['HEAD, GET']}                   | PASSED
          {'etag':['W/\\'52-1700000000000\\'']}            | {'etag':['W/\\'52-1800000000000\\'']}      | PASSED
          {'etag':['W/\\'7\\'']}                           | {'etag':['W/\\'8\\'']}                     | FAILED
          {'cache-control':['no-store']}                   | {}                                         | FAILED
          """)
  void headersCountUnlessTheContainerMakesThemDiffer(
      String recorded, String replayed, Verdict verdict) {
    scene.answers(response(200, recorded, "{}"), response(200, replayed, "{}"));
    assertThat(scene.judge().verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"09915965eb40d343a8fe26e4e341d1a05, PASSED", "0123, FAILED"})
  void anEtagCountsUnlessItIsTheDigestOfItsBody(String replayed, Verdict verdict) {
    scene.answers(
        response(200, "{'etag':['0608de49a4600dbb5b173492759792e4a']}", "{'a':1,'b':2}"),
        response(200, "{'etag':['" + replayed + "']}", "{'b':2,'a':1}"));
    assertThat(scene.judge().verdict()).isEqualTo(verdict);
  }

  @Test
  void anExceptionIsComparedWithoutItsIdentityHashes() {
    String error = "{'type':'Boom','message':'no Cart@%s','replay':'%<s'}";
    scene.errors(error.formatted("1b6d3586"), error.formatted("4554617c"));
    assertThat(scene.judge().verdict()).isEqualTo(Verdict.PASSED);
    assertThat(scene.errors(null, "{'type':'Boom'}").causes())
        .containsExactly("Throws Boom in POST /orders");
  }

  @Test
  void aWrappedExceptionIsKnownByWhatItWrapsAndShownFirst() {
    String error = "{'type':'jakarta.servlet.ServletException','message':'Failed: %s: no'}";
    scene.answers(response(200, "{}", "{'a':1,'b':2}"), response(500, "{}", "{'error':'x'}"));
    Finding first = scene.errors(null, error.formatted("java.io.IOError")).judge().causes().get(0);
    Finding second =
        scene.errors(null, error.formatted("shop.Stock$GoneException")).judge().causes().get(0);

    assertThat(first.title()).isEqualTo("Throws java.io.IOError in POST /orders");
    assertThat(first.key()).isNotEqualTo(second.key());
    assertThat(first.differences())
        .extracting(Difference::path)
        .startsWith("status", "exception", "body.error");
  }

  @Test
  void anUnmatchedCallShowsItsMaskedArgumentsAndWhatItsTitleCutsOff() {
    String select = "select " + "a, ".repeat(60) + "b from u where id = ? and pin = ?";
    assertThat(
            scene
                .extra(sql(select, "7, 4321"), Match.UNMATCHED)
                .judge()
                .findings()
                .get(0)
                .differences())
        .containsExactly(
            new Difference("call", null, Value.of(select)),
            new Difference("arguments", null, json("{'id':7,'pin':'***'}")));
  }

  @Test
  void realValuesAreComparedAndMaskedOnesShown() {
    scene
        .changed(
            "insert into u (a, b) values (?, 'open-sesame')", "'open-sesame'", "'x open-sesame'")
        .bodies("{'email':'ann@example.org'}", "{'email':'bob@example.org'}");
    Judgement judgement = scene.judge();
    assertThat(judgement.findings().get(1).differences())
        .containsExactly(new Difference("body.email", Value.of("***"), Value.of("*** (changed)")));
    assertThat(judgement.toString()).doesNotContain("sesame", "example.org");
  }

  @Test
  void whatTheBuildMakesOfASecretIsMaskedToo() {
    scene
        .changed("call check(?)", "'open-sesame'", "'OPEN-SESAME'")
        .bodies("['open-sesame']", "['Open-Sesame']");
    assertThat(scene.judge().findings()).hasSize(2);
    assertThat(scene.judge().toString()).doesNotContainIgnoringCase("sesame");
  }

  @Test
  void anAbsentFieldIsNotShownAsNull() {
    assertThat(scene.bodies("{'a':null}", "{}").judge().findings().get(0).differences())
        .containsExactly(new Difference("body.a", json("null"), null));
  }

  @Test
  void ofLongTextsTheStretchWhereTheyPartIsShown() {
    String same = "x".repeat(50_000);
    scene.bodies("['%s-old']".formatted(same), "['%s-new']".formatted(same));
    assertThat(scene.judge().findings().get(0).differences().get(0).replayed().text())
        .matches("\\.\\.\\.x{50,70}-new");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "OTHER_REGION")
  void anOutcomeWithAProblemIsNeverAPass(Problem.Kind kind) {
    Outcome good = scene.outcome();
    Outcome doubtful =
        new Outcome("1", good.recordingId(), good.entry(), List.of(), new Problem(kind, "why"));
    Judgement judgement = Judge.judge(scene.recording(), doubtful);
    assertThat(judgement.verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(judgement.causes().get(0).kind().name()).isEqualTo(kind.name());
  }

  @Test
  void anotherRegionLeavesAPassAndTurnsAFailureIntoADoubt() {
    assertThat(judgeInAnotherRegion().verdict()).isEqualTo(Verdict.PASSED);

    scene.changed(UPDATE, "1, 1", "2, 1");

    assertThat(judgeInAnotherRegion().verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(judgeInAnotherRegion().causes().get(0).kind()).isEqualTo(Finding.Kind.OTHER_REGION);
  }

  private Judgement judgeInAnotherRegion() {
    Outcome same = scene.outcome();
    Problem region = new Problem(Problem.Kind.OTHER_REGION, "why");
    return Judge.judge(
        scene.recording(),
        new Outcome("1", same.recordingId(), same.entry(), same.calls(), region));
  }

  @Test
  void aResponseThatWasNeverRecordedCannotBeJudgedButItsWritesCan() {
    scene.answers(null, response(200, "{}", "{}"));
    assertThat(scene.judge().verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(scene.changed(UPDATE, "1, 1", "2, 1").causes()).hasSize(1);
    assertThat(scene.judge().verdict()).isEqualTo(Verdict.FAILED);
  }

  @Test
  void anIncompleteRecordingOrASenselessOutcomeIsUnjudged() {
    Recording whole = scene.recording().toBuilder().calls(List.of()).build();
    assertThat(Judge.judge(whole.toBuilder().incomplete("late").build(), scene.outcome()).verdict())
        .isEqualTo(Verdict.UNJUDGED);
    assertThat(Judge.judge(whole, new Outcome("1", whole.id(), null, List.of(), null)).verdict())
        .isEqualTo(Verdict.UNJUDGED);
    assertThat(Judge.judge(whole, scene.same(sql("select 1", "")).outcome()).verdict())
        .isEqualTo(Verdict.UNJUDGED);
  }
}
