package dev.repeater.diff.judge;

import static dev.repeater.diff.judge.Scene.sql;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import org.junit.jupiter.api.Test;

class UnpluggedTest {
  private static final String PAY = "shop.Payments.pay(Payments.java:12)";
  private static final Call RECORDED = socket("pay.prod:443", PAY);

  @Test
  void aBlockedCallIsTheOneCauseOfAllThatFollows() {
    Scene scene =
        new Scene()
            .extra(socket("pay.test:443", PAY), Match.BLOCKED)
            .same(sql("select 1", ""))
            .changed("update t set a = ?", "1", "2")
            .unused(sql("delete from t", ""))
            .bodies("{'paid':true}", "{'paid':false}");
    assertThat(scene.causes()).containsExactly("Blocked call: socket pay.test:443");
    assertThat(scene.judge().findings()).hasSize(4);
    assertThat(scene.judge().causes().get(0).site()).isEqualTo(PAY);
  }

  @Test
  void aGroupIsOneKindAndOneCallingMethod() {
    assertThat(keyOf(socket("pay.test:40001", PAY)))
        .isEqualTo(keyOf(socket("pay.test:40002", PAY)))
        .isNotEqualTo(keyOf(socket("pay.test:40001", "shop.Mail.send(Mail.java:3)")))
        .isNotEqualTo(keyOf(RECORDED.toBuilder().kind("process").build()));
  }

  @Test
  void whatTheOldBuildDidTooIsUnjudgedWhateverTheAddressAndTheLine() {
    Call moved = socket("pay.test:8443", "shop.Payments.lambda$pay$3(Payments.java:40)");
    Judgement judgement =
        new Scene().unused(RECORDED).extra(moved, Match.BLOCKED).crashes().judge();
    assertThat(judgement.verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(judgement.findings().get(0).title()).contains("pay.test:8443", "allow that host");
    assertThat(judgement.findings().get(0).site()).isEqualTo(moved.site());
  }

  @Test
  void anOldCallDoesNotExcuseANewOneBeforeIt() {
    Scene scene =
        new Scene()
            .unused(RECORDED)
            .extra(socket("pay.prod:443", "shop.Mail.send(Mail.java:3)"), Match.BLOCKED)
            .extra(RECORDED, Match.BLOCKED);
    assertThat(scene.judge().causes()).extracting(Finding::kind).containsExactly(Kind.BLOCKED_CALL);
  }

  @Test
  void aRecordedCallIsMissingUnlessItWentToAnAllowedHost() {
    assertThat(new Scene().unused(RECORDED).causes())
        .containsExactly("Missing write: socket pay.prod:443");
    Scene allowed = new Scene().unused(RECORDED).extra(socket("pay.test:443", PAY), Match.ALLOWED);
    assertThat(allowed.judge().verdict()).isEqualTo(Verdict.PASSED);
    assertThat(allowed.bodies("1", "2").judge().verdict()).isEqualTo(Verdict.FAILED);
  }

  @Test
  void aCallToTheSameAddressMayMoveToAnotherMethod() {
    Call moved = socket("pay.prod:443", "shop.Gateway.charge(Gateway.java:5)");
    assertThat(new Scene().unused(RECORDED).extra(moved, Match.ALLOWED).judge().verdict())
        .isEqualTo(Verdict.PASSED);
    assertThat(new Scene().unused(RECORDED).extra(moved, Match.BLOCKED).judge().verdict())
        .isEqualTo(Verdict.UNJUDGED);
  }

  @Test
  void anInitialisersWriteIsToldAndNotJudged() {
    Call write = sql("delete from t", "").toBuilder().effect(Effect.START_UP).build();
    Judgement judgement = new Scene().extra(write, Match.UNMATCHED).judge();
    assertThat(judgement.verdict()).isEqualTo(Verdict.PASSED);
    assertThat(judgement.notes()).singleElement().asString().contains("delete from t");
  }

  @Test
  void aColdOrWarmPoolIsNoChange() {
    Call write = RECORDED.toBuilder().label("open connection").build();
    Call connect =
        socket("pay.test:443", "shop.Payments.open(Payments.java:30)").toBuilder()
            .label("new connection")
            .build();
    Scene cold = new Scene().unused(write).extra(connect, Match.BLOCKED);
    assertThat(cold.judge().verdict()).isEqualTo(Verdict.UNJUDGED);
    assertThat(new Scene().unused(connect).extra(write, Match.ALLOWED).judge().verdict())
        .isEqualTo(Verdict.PASSED);
    assertThat(cold.extra(write, Match.BLOCKED).judge().verdict())
        .as("the recorded call came as well, so the connect was another one")
        .isEqualTo(Verdict.FAILED);
  }

  @Test
  void aReplayThatHangsAfterABlockFailsForTheBlock() {
    Scene scene = new Scene().extra(RECORDED, Match.BLOCKED);
    Problem hung = new Problem(Problem.Kind.TIMED_OUT, "no answer");
    Outcome outcome = new Outcome("1", scene.recording().id(), null, scene.outcome().calls(), hung);
    assertThat(Judge.judge(scene.recording(), outcome).findings())
        .extracting(Finding::kind)
        .containsExactly(Kind.BLOCKED_CALL);
  }

  private static String keyOf(Call blocked) {
    return new Scene().extra(blocked, Match.BLOCKED).judge().causes().get(0).key();
  }

  private static Call socket(String target, String site) {
    return Call.builder("socket", target, Payload.of(Payload.TREE, Value.NULL)).site(site).build();
  }
}
