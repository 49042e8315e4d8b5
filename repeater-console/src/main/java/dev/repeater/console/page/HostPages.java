package dev.repeater.console.page;

import dev.repeater.console.host.HostView;
import dev.repeater.console.host.Hosts;
import dev.repeater.storage.metadata.Mount;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import org.springframework.web.servlet.view.RedirectView;

@Controller
@RequestMapping("/hosts")
final class HostPages {
  private static final int PAGE_SIZE = 25;

  private final Hosts hosts;

  HostPages(Hosts hosts) {
    this.hosts = hosts;
  }

  @GetMapping
  ModelAndView list(
      @RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = "1") int page) {
    List<HostView> found =
        hosts.list().stream()
            .filter(
                host ->
                    Slice.found(
                        q,
                        Stream.concat(
                            Stream.of(host.name()),
                            host.jvms().stream()
                                .map(jvm -> jvm.main() + " " + Objects.toString(jvm.app(), "")))))
            .toList();
    return new ModelAndView("hosts")
        .addObject("page", Slice.of(found, page, PAGE_SIZE))
        .addObject("search", q)
        .addObject("server", ServletUriComponentsBuilder.fromCurrentContextPath().toUriString());
  }

  @PostMapping
  RedirectView ask(
      @RequestParam String host,
      @RequestParam long pid,
      @RequestParam Instant startedAt,
      @RequestParam Mount.Action action,
      @RequestParam(defaultValue = "") String q,
      @RequestParam(defaultValue = "1") int page,
      RedirectAttributes next) {
    try {
      hosts.ask(host, action, pid, startedAt);
      return new Notice(
              true,
              "Asked %s to %s JVM %d; its row shows the result."
                  .formatted(
                      host, action == Mount.Action.ATTACH ? "attach to" : "detach from", pid))
          .thenShow(Paths.hosts(q, page), next);
    } catch (ResponseStatusException refusal) {
      return Notice.of(refusal).thenShow(Paths.hosts(q, page), next);
    }
  }
}
