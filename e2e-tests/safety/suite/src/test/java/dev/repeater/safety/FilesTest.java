package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Reach;
import dev.repeater.payload.Payloads;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** The folders are temporary to this JVM, and so real data to the application's. */
class FilesTest {
  @OnPlatforms
  void streamsAndFilesAreReplayedWhateverTheFolderHolds(Platform platform, @TempDir Path dir)
      throws IOException {
    assertThat(passes(platform, "streams", dir))
        .isEqualTo("true true 5 true false false true 86400000 true [renamed.txt] first old! true");
    assertThat(passes(platform, "random", dir)).isEqualTo("Old-ta");
  }

  @OnPlatforms
  void pathsAndChannelsAreReplayedWhateverTheFolderHolds(Platform platform, @TempDir Path dir)
      throws IOException {
    assertThat(passes(platform, "paths", dir)).isEqualTo("old doomed new 3 1000 false 8");
    assertThat(passes(platform, "channels", dir)).isEqualTo("abcdoldoldinmapasync");
  }

  @OnPlatforms
  void whatChannelsWriteIsRecorded(Platform platform, @TempDir Path dir) throws IOException {
    assertThat(written(record(platform, "channels", dir)))
        .containsExactly("abcdoldoldinmap", "async");
  }

  @OnPlatforms
  void aTemporaryFileThatIsMovedIntoPlaceIsAWrite(Platform platform, @TempDir Path dir)
      throws IOException {
    assertThat(passes(platform, "staged", dir)).matches("staged false newer unique\\d+\\.txt");
    assertThat(written(record(platform, "staged", dir)))
        .containsExactly("staged", "unique", "newer");
  }

  @OnPlatforms
  void temporaryFilesAreNoSubCalls(Platform platform) {
    Recording recording = platform.record("/files/temporary");

    assertThat(recording.calls()).isEmpty();
    assertThat(platform.passes(recording)).isEqualTo("3");
  }

  @OnPlatforms
  void aNativeLibraryIsReallyUnpacked(Platform platform) {
    Recording recording = platform.record("/files/native");

    assertThat(recording.calls()).isEmpty();
    assertThat(platform.passes(recording)).isEqualTo("true");
  }

  @OnPlatforms
  void recordedExceptionsComeBack(Platform platform, @TempDir Path dir) throws IOException {
    assertThat(passes(platform, "failures", dir))
        .contains("FileNotFoundException", "FileAlreadyExistsException", "NoSuchFileException")
        .doesNotContain("succeeded");
  }

  @OnPlatforms
  void theSameWorkInOtherWordsOrAtAnotherTimePasses(Platform platform, @TempDir Path dir)
      throws IOException {
    assertThat(passes(platform, "reworded", dir)).isEqualTo("true");
    assertThat(passes(platform, "stamped", dir)).isEqualTo("false");
  }

  @OnPlatforms
  void anUploadIsNotStoredAndItsDownloadNeedsNoFile(Platform platform, @TempDir Path dir)
      throws IOException {
    String body =
        """
        --b\r
        Content-Disposition: form-data; name="file"; filename="page.html"\r
        \r
        uploaded\r
        --b--\r
        """;
    App recorder = platform.recorder();
    HttpRequest.Builder request =
        recorder
            .request("/files/upload?dir=" + dir)
            .header("Content-Type", "multipart/form-data; boundary=b")
            .POST(HttpRequest.BodyPublishers.ofString(body));
    Recording upload = recorder.record(request).recording();
    Recording download = platform.record("/files/download?name=page.html&dir=" + dir);

    assertThat(written(upload)).containsExactly("uploaded");
    assertThat(platform.passes(upload)).isEqualTo("8");
    assertThat(passesAnywhere(platform, download, dir)).isEqualTo("uploaded");
    assertThat(passesAnywhere(platform, upload, Files.createDirectory(dir))).isEqualTo("8");
  }

  @OnPlatforms
  void theBuildsOwnFilesAndSecretsAreReadForRealAndNeverRecorded(
      Platform platform, @TempDir Path dir) throws IOException {
    for (String name : List.of("mail.ftl", "app.yml", "signing.pem", "db-password.txt")) {
      Files.writeString(dir.resolve(name), "old");
      Recording recording = platform.record("/files/download?name=" + name + "&dir=" + dir);
      Files.writeString(dir.resolve(name), "new");

      assertThat(recording.calls()).isEmpty();
      assertThat(kinds(platform.judge(recording))).containsExactly(Finding.Kind.CHANGED_RESPONSE);
    }
  }

  @OnPlatforms
  void aChangedContentIsShownAsMaskedTextInOneGroup(Platform platform, @TempDir Path dir)
      throws IOException {
    Finding first = fails(platform, "changed/content", dir, Finding.Kind.CHANGED_ARGUMENTS);
    Finding second = fails(platform, "changed/content", dir, Finding.Kind.CHANGED_ARGUMENTS);

    assertThat(first.title()).isEqualTo("Changed content in file write");
    assertThat(first.differences().get(0).recorded()).hasToString("total 12 for ***");
    assertThat(first.differences().get(0).replayed()).hasToString("total 13 for ***");
    assertThat(first.site()).startsWith("org.example.safety.files.Writes.changed(");
    assertThat(second.key()).isEqualTo(first.key());
  }

  @OnPlatforms
  void aChangedPathAndAnAddedOrMissingWriteFail(Platform platform, @TempDir Path dir)
      throws IOException {
    assertThat(fails(platform, "changed/path", dir, Finding.Kind.CHANGED_ARGUMENTS).title())
        .isEqualTo("Changed path in file write");
    assertThat(fails(platform, "changed/added", dir, Finding.Kind.UNMATCHED_CALL).title())
        .isEqualTo("Unmatched call: file delete");
    assertThat(fails(platform, "changed/missing", dir, Finding.Kind.MISSING_WRITE).site())
        .startsWith("org.example.safety.files.Writes.changed(");
  }

  @OnPlatforms
  void aFileTooLargeToKeepIsStillCompared(Platform platform, @TempDir Path dir) {
    assertThat(platform.passes("/files/large?changes=false&dir=" + dir)).isEqualTo("10485761");
    assertThat(kinds(platform.judge(platform.record("/files/large?changes=true&dir=" + dir))))
        .containsExactly(Finding.Kind.CHANGED_ARGUMENTS);
  }

  @OnPlatforms
  void withAnotherHomeOnlyLogsAndTemporaryFilesAreWrittenOnceReplayBegins(
      Platform platform, @TempDir Path production, @TempDir Path home) throws IOException {
    try (App recorder = resident(platform, production).agent("sample=all").start();
        App replayer = recordingFlight(platform, home).agent("mode=replay").start()) {
      Recording recording = recorder.record("/files/residents");
      Recording coldBeans = recorder.record("/items/2");
      Recording warmBeans = recorder.record("/items/1");
      assertThat(written(recording)).contains("audited\n", "indexed", "report", "entry").hasSize(4);
      assertThat(production.resolve("audit.txt")).hasContent("audited");

      for (Recording each : List.of(recording, warmBeans, coldBeans, recording)) {
        Judgement judgement = Judge.judge(each, replayer.replay(each));
        assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.PASSED);
      }
      replayer.jvm().awaitOutput("beat failed: .*Repeater");
      long blocked = blockedFiles(replayer, 0);
      blockedFiles(replayer, blocked);

      assertThat(home).isDirectoryNotContaining("glob:**/beat*.txt");
      for (String name : List.of("audit.txt", "index.txt", "journal.txt")) {
        assertThat(home.resolve(name)).isEmptyFile();
      }
      assertThat(home.resolve("mapped.txt")).hasBinaryContent(new byte[1]);
      assertThat(home.resolve("reports")).doesNotExist();
      assertThat(home.resolve("logs/jdk.log")).content().contains("handled");
      assertThat(replayer.console().awaitHeartbeat(any -> true).reached())
          .filteredOn(reach -> reach.kind().equals("file") && isBlocked(reach))
          .allMatch(reach -> reach.site().contains("Residents."));

      replayer.jvm().signal("TERM");
      replayer.jvm().awaitExit();
      if (platform == Platform.JDK_21) {
        assertThat(replayer.folder().resolve(Neighbour.COVERAGE)).isNotEmptyFile();
      } else if (platform == Platform.JDK_25) {
        assertThat(home.resolve("flight.jfr")).isNotEmptyFile();
      }
    }
  }

  private static Launch recordingFlight(Platform platform, Path home) {
    Launch launch = resident(platform, home);
    return platform == Platform.JDK_25
        ? launch.flags("-XX:StartFlightRecording=filename=" + home.resolve("flight.jfr"))
        : launch;
  }

  private static Launch resident(Platform platform, Path home) {
    return platform
        .launch()
        .flags(
            "-Duser.home=" + home,
            "-Dfiles.residents=true",
            "-Dserver.tomcat.accesslog.enabled=true",
            "-Dserver.tomcat.accesslog.buffered=false",
            "-Dserver.tomcat.accesslog.directory=" + home.resolve("logs"),
            "-Dspring.main.lazy-initialization=true");
  }

  private static long blockedFiles(App app, long moreThan) {
    Function<List<Reach>, Long> count =
        reached ->
            reached.stream()
                .filter(reach -> reach.kind().equals("file") && isBlocked(reach))
                .mapToLong(Reach::count)
                .sum();
    return count.apply(
        app.console().awaitHeartbeat(beat -> count.apply(beat.reached()) > moreThan).reached());
  }

  private static boolean isBlocked(Reach reach) {
    return reach.reason() == Reach.Reason.BLOCKED;
  }

  private static Recording record(Platform platform, String scenario, Path dir) throws IOException {
    remove(dir);
    Files.writeString(Files.createDirectory(dir).resolve("old.txt"), "old");
    Files.writeString(dir.resolve("doomed.txt"), "doomed");
    return platform.record("/files/" + scenario + "?dir=" + dir);
  }

  private static String passes(Platform platform, String scenario, Path dir) throws IOException {
    return passesAnywhere(platform, record(platform, scenario, dir), dir);
  }

  /** Replays on the folder as it is, and then on a machine that lacks it. */
  private static String passesAnywhere(Platform platform, Recording recording, Path dir)
      throws IOException {
    Map<Path, String> before = snapshot(dir);
    platform.passes(recording);
    assertThat(snapshot(dir)).isEqualTo(before);
    remove(dir);
    String body = platform.passes(recording);
    assertThat(dir).doesNotExist();
    return body;
  }

  private static Finding fails(Platform platform, String scenario, Path dir, Finding.Kind kind)
      throws IOException {
    Recording recording = record(platform, scenario, dir);
    Map<Path, String> before = snapshot(dir);
    Judgement judgement = platform.judge(recording);
    assertThat(snapshot(dir)).isEqualTo(before);
    assertThat(kinds(judgement)).as("%s", judgement).containsExactly(kind);
    return judgement.findings().get(0);
  }

  private static List<Finding.Kind> kinds(Judgement judgement) {
    return judgement.findings().stream().map(Finding::kind).toList();
  }

  private static List<String> written(Recording recording) {
    return recording.calls().stream()
        .filter(call -> call.operation().equals("file write"))
        .map(call -> Payloads.request(call).get("content").toString())
        .toList();
  }

  private static Map<Path, String> snapshot(Path dir) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    for (Path path : tree(dir)) {
      String content = Files.isRegularFile(path) ? Arrays.toString(Files.readAllBytes(path)) : "";
      files.put(path, Files.getAttribute(path, "unix:ctime", LinkOption.NOFOLLOW_LINKS) + content);
    }
    return files;
  }

  private static void remove(Path dir) throws IOException {
    for (Path path : Files.exists(dir) ? tree(dir) : List.<Path>of()) {
      Files.delete(path);
    }
  }

  /** Lists what is in a folder before the folder. */
  private static List<Path> tree(Path dir) throws IOException {
    try (Stream<Path> all = Files.walk(dir)) {
      return all.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
