package dev.repeater.safety;

import static dev.repeater.safety.Bodies.BINARY;
import static dev.repeater.safety.Bodies.FORM;
import static dev.repeater.safety.Bodies.MULTIPART;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;

/** Callers get the same bytes, and the application sees the same, with the agent and without. */
class DifferentialTest {
  private static final String CHUNKED = "Transfer-Encoding: chunked";
  private static final int GENERATED = 200;

  @OnPlatforms(cases = {"UTF-8", "GBK"})
  void aFormIsDecodedAsItWouldBe(Platform platform, String charset) {
    String form = Bodies.form(charset);
    String declared = FORM + ";charset=" + charset;

    String chosen =
        same(
            platform,
            new Talk().post(reading(charset.equals("GBK") ? "gbk-form" : "form"), FORM, form));
    assertThat(chosen).contains("name[张 三&]");
    for (String way : List.of("form", "gbk-form", "reader", "form-stream")) {
      same(platform, new Talk().post(reading(way), declared, form));
      same(platform, new Talk().post(reading(way), FORM, form));
      same(platform, new Talk().post(reading(way), declared, Bodies.encoded("name=张三", charset)));
    }
  }

  @OnPlatforms
  void aBadEncodingFailsOrPassesAsItWould(Platform platform) {
    for (String way : List.of("form", "reader")) {
      same(platform, new Talk().post(reading(way), FORM, "a=%zz&b=%E5%BC&c=%&=d"));
      same(platform, new Talk().post(reading(way), FORM + ";charset=UTF-8", "a=\u00ff\u00c3"));
      same(platform, new Talk().post(reading(way), FORM + ";charset=no-such", "a=1"));
      same(platform, new Talk().last("GET " + reading(way) + "?a=%ff&b=%"));
    }
    assertThat(same(platform, new Talk().last("GET /a%zz"))).startsWith("HTTP/1.1 400");
  }

  /** Tomcat 11 refuses such a form, so there is nothing to replay. */
  @OnPlatforms({Platform.JDK_8, Platform.JDK_17, Platform.JDK_21})
  void aFormWithBadBytesReplays(Platform platform) {
    sameAndPasses(platform, new Talk().post(reading("gbk-form"), FORM, "a=%FFx%D5%C5%D5&%FF=1"));
  }

  @OnPlatforms
  void partsThatWereReadAsParametersReplay(Platform platform) {
    sameAndPasses(
        platform, new Talk().post(reading("form-stream"), MULTIPART, Bodies.multipart("tea")));
  }

  @OnPlatforms
  void theRawStreamOfAFormIsStillThere(Platform platform) {
    assertThat(same(platform, new Talk().post(reading("stream-form") + "?q=1", FORM, "a=1&b=2")))
        .containsPattern("7 bytes \\w{32}q\\[1]\n");
  }

  @OnPlatforms
  void binaryAndGzipPassBothWays(Platform platform) {
    String body = Bodies.binary(70_000);

    assertThat(same(platform, new Talk().post("/obey/plain/bytes/sized/70000/ok", BINARY, body)))
        .contains("70000 bytes");
    assertThat(
            same(
                platform,
                new Talk().post("/obey/plain/gunzip/gzip/9000/ok", BINARY, Bodies.gzip(body))))
        .contains("Content-Encoding: gzip", "70000 bytes");
    assertThat(
            same(
                platform,
                new Talk().last("GET /obey/plain/none/GBK/50000/ok", "Accept-Encoding: gzip")))
        .contains("Content-Encoding: gzip");
    assertThat(same(platform, new Talk().post(reading("gunzip"), BINARY, body)))
        .contains("ZipException");
  }

  @OnPlatforms
  void chunksAndTrailersPassBothWays(Platform platform) {
    Talk talk =
        new Talk()
            .last("POST /obey/plain/trailers/trailers/7000/ok", CHUNKED, "Trailer: x-sum")
            .send(Bodies.chunked(Bodies.binary(20_000), 777, "x-sum: 7"));

    assertThat(same(platform, talk)).contains("20000 bytes");
    assertThat(
            same(
                platform,
                new Talk()
                    .head("GET /obey/plain/none/trailers/9/ok HTTP/1.1", "")
                    .await("x-sum: 42\r\n\r\n")
                    .stopSending()))
        .contains(CHUNKED);
    assertThat(
            same(
                platform,
                new Talk().last("POST " + reading("stream"), CHUNKED).send("3\r\nabc\r\nzz\r\n")))
        .contains("reading threw");
  }

  @OnPlatforms
  void partsArriveOrAreRefusedAsTheyWouldBe(Platform platform) {
    String upload = Bodies.multipart(Bodies.binary(30_000));

    assertThat(same(platform, new Talk().post(reading("parts"), MULTIPART, upload)))
        .contains("茶.bin, image/png, 30000 bytes");
    for (String bad :
        List.of(upload.substring(0, 9000), Bodies.multipart(Bodies.binary(100_001)))) {
      assertThat(same(platform, new Talk().post(reading("parts"), MULTIPART, bad)))
          .contains("reading threw");
    }
  }

  @OnPlatforms
  void errorsRedirectsAndCookiesAreTheSame(Platform platform) {
    Map.of(
            "/obey/plain/none/none/0/throw", "HTTP/1.1 500",
            "/obey/dispatch/none/none/0/throw", "HTTP/1.1 500",
            "/obey/plain/none/flushed/10/throw", "HTTP/1.1 200",
            "/obey/plain/none/bytes/10/error", "HTTP/1.1 409",
            "/obey/plain/none/UTF-8/10/redirect", "/elsewhere?q=%E8%8C%B6",
            "/obey/plain/none/none/0/cookies", "Set-Cookie: basket=a-b; HttpOnly",
            "/missing", "HTTP/1.1 404",
            "/items/kettle", "HTTP/1.1 400")
        .forEach(
            (path, expected) ->
                assertThat(same(platform, new Talk().last("GET " + path, "Cookie: a=1; b")))
                    .contains(expected));
  }

  @OnPlatforms(
      cases = {
        "plain",
        "servlet",
        "sql",
        "pool",
        "future",
        "stage",
        "thread",
        "bound",
        "reference",
        "zone",
        "no-set",
        "walk"
      })
  void aStackTraceHasTheSameMessageAndFrames(Platform platform, String mishap) {
    assertThat(same(platform, new Talk().head("GET /mishap/" + mishap + " HTTP/1.0", "")))
        .contains("Exception", "Mishaps.java:");
  }

  @OnPlatforms
  void headAndRangesAreTheSame(Platform platform) {
    assertThat(same(platform, new Talk().last("HEAD /wire/resource")))
        .contains("Content-Length: 20000")
        .endsWith("\r\n\r\n");
    assertThat(same(platform, new Talk().last("GET /wire/resource", "Range: bytes=100-9099")))
        .contains("Content-Range: bytes 100-9099/20000");
    assertThat(same(platform, new Talk().last("GET /wire/resource", "Range: bytes=30000-")))
        .startsWith("HTTP/1.1 416");
  }

  @OnPlatforms
  void requestsShareAConnectionInTurnOrPipelined(Platform platform) {
    Talk talk =
        new Talk()
            .head("GET /items/1 HTTP/1.1", "")
            .await("kettle")
            .head("POST " + reading("peek") + " HTTP/1.1", Talk.join("Content-Length: 9"))
            .send("123456789")
            .head("HEAD /obey/async/none/sized/50/ok HTTP/1.1", "")
            .head("GET /wire/stream HTTP/1.1", "")
            .post(reading("form"), FORM, "a=1");

    assertThat(same(platform, talk).split("HTTP/1.1 200", -1)).hasSize(6);
  }

  @OnPlatforms
  void aBodyFollowsItsContinue(Platform platform) {
    Talk talk =
        new Talk()
            .last("PUT " + reading("stream"), "Expect: 100-continue", "Content-Length: 3")
            .await("\r\n\r\n")
            .send("tea");

    assertThat(same(platform, talk)).startsWith("HTTP/1.1 100").contains("3 bytes");
  }

  @OnPlatforms(cases = {"stream", "reader", "form", "parts"})
  void anAbortedUploadFailsAsItWould(Platform platform, String way) {
    String type = "Content-Type: " + (way.equals("parts") ? MULTIPART : FORM);
    String begun = Bodies.multipart("tea").substring(0, 70);
    Talk sized = new Talk().last("POST " + reading(way), type, "Content-Length: 9000").send(begun);
    Talk chunked = new Talk().last("POST " + reading(way), type, CHUNKED).send("ff\r\n" + begun);

    assertThat(same(platform, sized.stopSending())).contains("length 9000");
    assertThat(same(platform, chunked.stopSending())).contains("length -1");
  }

  @OnPlatforms
  void anAbortedDownloadFailsAsItWould(Platform platform) {
    Talk talk =
        new Talk().last("GET /obey/plain/none/flushed/2000000000/ok").await("\r\n\r\n").reset();

    assertThat(same(platform, talk)).containsPattern("writing threw .*ClientAbortException");
  }

  @OnPlatforms
  void generatedRequestsGetTheSameAndNoneFailsItsReplay(Platform platform) {
    Talks talks = new Talks(Long.getLong("seed", 1) * 100 + platform.version());
    List<Talk> sent = new ArrayList<>();
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < GENERATED; i++) {
      Talk talk = talks.next();
      softly.check(() -> same(platform, talk));
      sent.add(talk);
    }

    // Recordings travel in order, so all the others have arrived when this one has.
    platform.record("/items/1");
    List<Verdict> verdicts = new ArrayList<>();
    for (Recording recording : platform.recorder().console().recordings()) {
      String id = Talk.idIn(recording);
      for (Talk talk : sent.stream().filter(each -> each.ids().contains(id)).toList()) {
        Judgement judgement = platform.judge(recording);
        verdicts.add(judgement.verdict());
        softly
            .assertThat(judgement.verdict())
            .as("%s: %s", talk, judgement)
            .isNotEqualTo(Verdict.FAILED);
      }
    }
    // Bodies that the container refuses are dropped, and one that is read two ways is unjudged.
    softly
        .assertThat(verdicts)
        .filteredOn(Verdict.PASSED::equals)
        .hasSizeGreaterThan(GENERATED * 3 / 4);
    softly.assertAll();
  }

  private static String reading(String way) {
    return "/obey/plain/" + way + "/UTF-8/40/ok";
  }

  /** Returns what the caller got, followed by what the application saw. */
  private static String same(Platform platform, Talk talk) {
    App recorder = platform.recorder();
    String expected = transcript(platform.plain(), talk);
    assertThat(transcript(recorder, talk)).as("%s", talk).isEqualTo(expected);
    return expected;
  }

  private static void sameAndPasses(Platform platform, Talk talk) {
    same(platform, talk);
    platform.passes(
        platform.recorder().console().awaitRecording(one -> talk.ids().contains(Talk.idIn(one))));
  }

  private static String transcript(App app, Talk talk) {
    StringBuilder all =
        new StringBuilder(
            talk.with(app)
                .replaceAll("\r\nDate: [^\r]*", "\r\nDate:")
                .replaceAll("\"timestamp\":\"[^\"]*", "\"timestamp\":\""));
    talk.ids().forEach(id -> all.append("\nseen: ").append(app.get("/wire/seen/" + id)));
    return all.toString();
  }
}
