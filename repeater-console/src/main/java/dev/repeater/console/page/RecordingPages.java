package dev.repeater.console.page;

import dev.repeater.console.app.Apps;
import dev.repeater.model.RecordingIds;
import dev.repeater.record.catalog.Catalog;
import dev.repeater.record.catalog.RecordingPage;
import dev.repeater.record.catalog.RecordingView;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class RecordingPages {
  private static final int PAGE_SIZE = 25;

  private final Apps apps;
  private final Catalog catalog;

  RecordingPages(Apps apps, Catalog catalog) {
    this.apps = apps;
    this.catalog = catalog;
  }

  @GetMapping("/apps/{app}")
  ModelAndView list(
      @PathVariable String app,
      @RequestParam(defaultValue = "") String endpoint,
      @RequestParam(defaultValue = "") String after) {
    RecordingPage page =
        catalog.list(
            apps.require(app),
            endpoint.isEmpty() ? null : endpoint,
            PAGE_SIZE,
            RecordingIds.isValid(after) ? after : null);
    return new ModelAndView("recordings")
        .addObject("app", app)
        .addObject("endpoint", endpoint)
        .addObject("after", after)
        .addObject("page", page)
        .addObject("endpoints", catalog.endpoints(app))
        .addObject("agents", new Fleet(apps.agents(app)));
  }

  @GetMapping("/apps/{app}/recordings/{id}")
  ModelAndView show(@PathVariable String app, @PathVariable String id) {
    String missing = "The app " + app + " has no such recording. It may have been deleted.";
    RecordingView recording =
        catalog
            .show(apps.require(app), id)
            .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, missing));
    return new ModelAndView(
        "recording", Map.of("recording", recording, "agents", new Fleet(apps.agents(app))));
  }
}
