package dev.repeater.console.page;

import dev.repeater.console.app.Apps;
import dev.repeater.console.settings.AppSettings;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/apps/{app}/settings")
final class SettingsPages {
  private final Apps apps;
  private final AppSettings settings;

  SettingsPages(Apps apps, AppSettings settings) {
    this.apps = apps;
    this.settings = settings;
  }

  @GetMapping
  ModelAndView show(@PathVariable String app) {
    return page(app, SettingsForm.of(settings.of(app)));
  }

  @PostMapping
  ModelAndView save(
      @PathVariable String app,
      @RequestParam long revision,
      @RequestParam String sample,
      @RequestParam String endpoints,
      @RequestParam String include,
      @RequestParam String exclude,
      @RequestParam(defaultValue = "false") boolean defaultExcludes,
      @RequestParam String allow,
      RedirectAttributes next) {
    SettingsForm form =
        new SettingsForm(revision, sample, endpoints, include, exclude, defaultExcludes, allow);
    try {
      long saved = settings.save(app, revision, form.document()).revision();
      return new ModelAndView(
          new Notice(
                  true,
                  saved == revision ? "Nothing has changed." : "Saved as revision " + saved + ".")
              .thenShow(Paths.settings(app), next));
    } catch (ResponseStatusException refusal) {
      ModelAndView again = page(app, form).addObject("notice", Notice.of(refusal));
      again.setStatus(refusal.getStatusCode());
      return again;
    }
  }

  private ModelAndView page(String app, SettingsForm form) {
    return new ModelAndView("settings")
        .addObject("app", app)
        .addObject("form", form)
        .addObject("stored", settings.of(app))
        .addObject("agents", apps.agents(app));
  }
}
