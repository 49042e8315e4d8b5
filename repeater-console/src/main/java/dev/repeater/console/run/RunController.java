package dev.repeater.console.run;

import dev.repeater.replay.result.Page;
import dev.repeater.replay.result.ResultItem;
import dev.repeater.replay.result.RunView;
import dev.repeater.replay.run.RunRequest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/apps/{app}/runs")
final class RunController {
  private final AppRuns runs;

  RunController(AppRuns runs) {
    this.runs = runs;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  RunView start(
      @PathVariable String app, @RequestBody(required = false) @Nullable RunRequest request) {
    return runs.start(app, Objects.requireNonNullElse(request, RunRequest.EVERYTHING));
  }

  @GetMapping
  Page<RunView> list(
      @PathVariable String app,
      @RequestParam(defaultValue = "50") int limit,
      @RequestParam(defaultValue = "") String after) {
    return runs.list(app, limit, after);
  }

  @GetMapping("/{id}")
  RunView show(@PathVariable String app, @PathVariable String id) {
    return runs.show(app, id);
  }

  @GetMapping("/{id}/results")
  Page<ResultItem> results(
      @PathVariable String app,
      @PathVariable String id,
      @RequestParam(defaultValue = "") String verdict,
      @RequestParam(defaultValue = "") String group,
      @RequestParam(defaultValue = "50") int limit,
      @RequestParam(defaultValue = "") String after) {
    return runs.results(app, id, verdict, group, limit, after);
  }

  @GetMapping("/{id}/results/{recordingId}")
  ResultView result(
      @PathVariable String app, @PathVariable String id, @PathVariable String recordingId) {
    return runs.result(app, id, recordingId);
  }
}
