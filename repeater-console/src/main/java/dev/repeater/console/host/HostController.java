package dev.repeater.console.host;

import dev.repeater.console.api.Items;
import dev.repeater.console.api.Refuse;
import dev.repeater.storage.metadata.Mount;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/hosts")
final class HostController {
  /** It has no field for a jar, a server, a mode or an option, which are the host's to choose. */
  record Request(Mount.@Nullable Action action, @Nullable Long pid, @Nullable Instant startedAt) {}

  private final Hosts hosts;

  HostController(Hosts hosts) {
    this.hosts = hosts;
  }

  @GetMapping
  Items<HostView> list() {
    return new Items<>(hosts.list());
  }

  @PostMapping("/{host}/requests")
  @ResponseStatus(HttpStatus.ACCEPTED)
  HostView.Request ask(@PathVariable String host, @RequestBody Request request) {
    if (request.action() == null || request.pid() == null) {
      throw Refuse.invalid("A request needs a 'pid', and an 'action' of attach or detach.");
    }
    return hosts.ask(host, request.action(), request.pid(), request.startedAt());
  }

  @GetMapping("/{host}/requests/{id}")
  HostView.Request show(@PathVariable String host, @PathVariable String id) {
    return hosts.request(host, id);
  }
}
