package dev.repeater.console.app;

import dev.repeater.console.api.Items;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class AppController {
  private final Apps apps;

  AppController(Apps apps) {
    this.apps = apps;
  }

  @GetMapping("/api/apps")
  Items<AppView> list() {
    return new Items<>(apps.list());
  }

  @GetMapping("/api/apps/{app}/agents")
  Items<AgentView> agents(@PathVariable String app) {
    return new Items<>(apps.agents(apps.require(app)));
  }
}
