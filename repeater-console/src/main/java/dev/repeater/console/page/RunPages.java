package dev.repeater.console.page;

import dev.repeater.console.app.Apps;
import dev.repeater.console.run.AppRuns;
import dev.repeater.replay.run.RunRequest;
import java.net.URI;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/apps/{app}/runs")
final class RunPages {
  private static final int PAGE_SIZE = 25;

  private final Apps apps;
  private final AppRuns runs;

  RunPages(Apps apps, AppRuns runs) {
    this.apps = apps;
    this.runs = runs;
  }

  @PostMapping
  ResponseEntity<Void> start(
      @PathVariable String app,
      @RequestParam String build,
      @RequestParam(defaultValue = "") String endpoint,
      @RequestParam(defaultValue = "") String recording) {
    List<String> ids = recording.isEmpty() ? null : List.of(recording);
    RunRequest request =
        new RunRequest(ids, endpoint.isEmpty() ? null : endpoint, null, build, null, null, null);
    URI page = URI.create(Paths.run(app, runs.start(app, request).id()));
    return ResponseEntity.status(HttpStatus.SEE_OTHER).location(page).build();
  }

  @GetMapping
  ModelAndView list(@PathVariable String app, @RequestParam(defaultValue = "") String after) {
    return new ModelAndView("runs")
        .addObject("app", app)
        .addObject("after", after)
        .addObject("page", runs.list(app, PAGE_SIZE, after))
        .addObject("agents", new Fleet(apps.agents(app)));
  }

  @GetMapping("/{id}")
  ModelAndView show(@PathVariable String app, @PathVariable String id) {
    return new ModelAndView("run", "run", runs.show(app, id));
  }

  @GetMapping("/{id}/results")
  ModelAndView results(
      @PathVariable String app,
      @PathVariable String id,
      @RequestParam(defaultValue = "") String verdict,
      @RequestParam(defaultValue = "") String group,
      @RequestParam(defaultValue = "") String after) {
    return new ModelAndView("results")
        .addObject("run", runs.show(app, id))
        .addObject("verdict", verdict)
        .addObject("group", group)
        .addObject("after", after)
        .addObject("page", runs.results(app, id, verdict, group, PAGE_SIZE, after));
  }

  @GetMapping("/{id}/results/{recording}")
  ModelAndView result(
      @PathVariable String app, @PathVariable String id, @PathVariable String recording) {
    return new ModelAndView("result")
        .addObject("run", runs.show(app, id))
        .addObject("result", runs.result(app, id, recording));
  }
}
