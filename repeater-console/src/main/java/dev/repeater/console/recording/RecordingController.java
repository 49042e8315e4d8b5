package dev.repeater.console.recording;

import dev.repeater.console.api.Items;
import dev.repeater.console.api.Paging;
import dev.repeater.console.app.Apps;
import dev.repeater.model.RecordingIds;
import dev.repeater.record.catalog.Catalog;
import dev.repeater.record.catalog.Endpoint;
import dev.repeater.record.catalog.RecordingPage;
import dev.repeater.record.catalog.RecordingView;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
@RequestMapping("/api/apps/{app}")
final class RecordingController {
  private final Apps apps;
  private final Catalog catalog;

  RecordingController(Apps apps, Catalog catalog) {
    this.apps = apps;
    this.catalog = catalog;
  }

  @GetMapping("/endpoints")
  Items<Endpoint> endpoints(@PathVariable String app) {
    return new Items<>(catalog.endpoints(apps.require(app)));
  }

  @GetMapping("/recordings")
  RecordingPage list(
      @PathVariable String app,
      @RequestParam(defaultValue = "") String endpoint,
      @RequestParam(defaultValue = "50") int limit,
      @RequestParam(defaultValue = "") String after) {
    return catalog.list(
        apps.require(app),
        endpoint.isEmpty() ? null : endpoint,
        Paging.limit(limit),
        Paging.after(after, RecordingIds::isValid));
  }

  @GetMapping("/recordings/{id}")
  RecordingView show(@PathVariable String app, @PathVariable String id) {
    return catalog.show(apps.require(app), id).orElseThrow(() -> missing(app, id));
  }

  @DeleteMapping("/recordings/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@PathVariable String app, @PathVariable String id) {
    if (!catalog.delete(apps.require(app), id)) {
      throw missing(app, id);
    }
  }

  private static ResponseStatusException missing(String app, String id) {
    return new ResponseStatusException(
        HttpStatus.NOT_FOUND, "The app %s has no recording '%s'.".formatted(app, id));
  }
}
