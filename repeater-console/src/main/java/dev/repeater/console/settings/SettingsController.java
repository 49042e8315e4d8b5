package dev.repeater.console.settings;

import dev.repeater.console.api.Refuse;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/apps/{app}/settings")
final class SettingsController {
  private final AppSettings settings;

  SettingsController(AppSettings settings) {
    this.settings = settings;
  }

  @GetMapping
  SettingsDocument show(@PathVariable String app) {
    return SettingsDocument.of(settings.of(app));
  }

  /** The parameter lets a file that names no revision be sent as it is. */
  @PutMapping
  SettingsDocument save(
      @PathVariable String app,
      @RequestParam(required = false) @Nullable Long revision,
      @RequestBody SettingsDocument edit) {
    Long basis = edit.revision() == null ? revision : edit.revision();
    if (basis == null) {
      throw Refuse.invalid(
          "An edit needs the 'revision' that it was made from, which is 0 for the first.");
    }
    return SettingsDocument.of(settings.save(app, basis, edit));
  }
}
