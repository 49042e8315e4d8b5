package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;

/** A build that behaves otherwise fails, for one cause that says where. */
class RegressionsTest {
  @OnPlatforms
  void anAddedQueryIsOneCauseWithItsStatementAndCallSite(Platform platform) {
    Finding cause = onlyCause(platform, "/core/added-query");

    assertThat(cause.kind()).isEqualTo(Kind.UNMATCHED_CALL);
    assertThat(cause.title()).contains("SELECT stock FROM item");
    assertThat(cause.site()).contains("Queries.addedQuery");
  }

  @OnPlatforms
  void aWriteOfAnotherValueFailsThoughTheResponseIsTheSame(Platform platform) {
    assertThat(onlyCause(platform, "/core/changed-write").kind()).isEqualTo(Kind.CHANGED_ARGUMENTS);
    assertThat(platform.replayer().query("SELECT id FROM note WHERE text = 'refunded'")).isEmpty();
  }

  @OnPlatforms
  void aWriteThatIsGoneFailsThoughTheResponseIsTheSame(Platform platform) {
    assertThat(onlyCause(platform, "/core/missing-write").kind()).isEqualTo(Kind.MISSING_WRITE);
  }

  @OnPlatforms
  void aRecordedCallAnswersOnce(Platform platform) {
    assertThat(onlyCause(platform, "/core/names?old=1&next=1,2").kind())
        .isEqualTo(Kind.UNMATCHED_CALL);
  }

  private static Finding onlyCause(Platform platform, String path) {
    Judgement judgement = platform.judge(platform.record(path));

    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.FAILED);
    assertThat(judgement.causes()).hasSize(1);
    return judgement.causes().get(0);
  }
}
