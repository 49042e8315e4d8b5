package dev.repeater.console.page;

import dev.repeater.console.app.Apps;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Controller
final class EntrancePages {
  private final Apps apps;

  EntrancePages(Apps apps) {
    this.apps = apps;
  }

  @GetMapping("/login")
  ModelAndView login(
      @RequestParam(defaultValue = "/") String next,
      @RequestParam(required = false) @Nullable String error,
      @RequestParam(required = false) @Nullable String expired) {
    return new ModelAndView(
        "login", Map.of("next", next, "refused", error != null, "expired", expired != null));
  }

  @GetMapping("/")
  ModelAndView apps() {
    String server = ServletUriComponentsBuilder.fromCurrentContextPath().toUriString();
    return new ModelAndView("apps", Map.of("apps", apps.list(), "server", server));
  }
}
