package dev.repeater.console.run;

import dev.repeater.console.api.Paging;
import dev.repeater.console.api.Refuse;
import dev.repeater.console.app.Apps;
import dev.repeater.console.doctor.Doctor;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.replay.result.OpenedResult;
import dev.repeater.replay.result.Page;
import dev.repeater.replay.result.Reports;
import dev.repeater.replay.result.ResultItem;
import dev.repeater.replay.result.RunView;
import dev.repeater.replay.run.RunRefused;
import dev.repeater.replay.run.RunRequest;
import dev.repeater.replay.run.Runs;
import dev.repeater.storage.Storage;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.result.ResultQuery;
import dev.repeater.storage.result.RunIds;
import dev.repeater.storage.result.Verdict;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/**
 * An app's runs, as routes and pages see them. An empty text is no condition, and whatever is wrong
 * with a call is a {@link ResponseStatusException} that says what.
 */
@Component
public final class AppRuns {
  private final Apps apps;
  private final Runs runs;
  private final Reports reports;
  private final Storage storage;
  private final Doctor doctor;

  AppRuns(Apps apps, Runs runs, Reports reports, Storage storage, Doctor doctor) {
    this.doctor = doctor;
    this.apps = apps;
    this.runs = runs;
    this.reports = reports;
    this.storage = storage;
  }

  public RunView start(String app, RunRequest request) {
    try {
      return reports.view(runs.start(apps.require(app), request));
    } catch (RunRefused refused) {
      HttpStatus status =
          switch (refused.reason()) {
            case BAD_REQUEST -> HttpStatus.BAD_REQUEST;
            case NOTHING_RECORDED, NOTHING_SELECTED -> HttpStatus.CONFLICT;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
          };
      String why =
          refused.reason() == RunRefused.Reason.NOTHING_RECORDED
              ? " " + doctor.examine(app).whyNothingIsRecorded()
              : "";
      throw new ResponseStatusException(status, refused.getMessage() + why, refused);
    }
  }

  /** Returns the newest first. */
  public Page<RunView> list(String app, int limit, String after) {
    return reports.runs(
        apps.require(app), Paging.limit(limit), Paging.after(after, RunIds::isValid));
  }

  public RunView show(String app, String id) {
    return reports.view(require(app, id));
  }

  /** Returns results in recorded order. */
  public Page<ResultItem> results(
      String app, String id, String verdict, String group, int limit, String after) {
    ResultQuery query =
        ResultQuery.of(require(app, id).id())
            .withVerdict(verdict.isEmpty() ? null : verdict(verdict))
            .withGroup(group.isEmpty() ? null : group)
            .withAfter(Paging.after(after, RecordingIds::isValid));
    return reports.results(query, Paging.limit(limit));
  }

  public ResultView result(String app, String id, String recordingId) {
    Run run = require(app, id);
    OpenedResult result =
        Optional.of(recordingId)
            .filter(RecordingIds::isValid)
            .flatMap(valid -> reports.open(run.id(), valid))
            .orElseThrow(
                () ->
                    Refuse.missing(
                        "The run %s has no result for '%s'.".formatted(id, recordingId)));
    Optional<Recording> recording =
        storage.recordings().get(app, recordingId).map(stored -> stored.open(storage.sealer()));
    return ResultView.of(result, recording.orElse(null));
  }

  private Run require(String app, String id) {
    return reports
        .find(apps.require(app), id)
        .orElseThrow(() -> Refuse.missing("The app %s has no run '%s'.".formatted(app, id)));
  }

  private static Verdict verdict(String name) {
    return Arrays.stream(Verdict.values())
        .filter(verdict -> verdict.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                Refuse.invalid(
                    "A verdict is passed, failed or unjudged, not '%s'.".formatted(name)));
  }
}
