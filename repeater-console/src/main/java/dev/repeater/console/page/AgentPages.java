package dev.repeater.console.page;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.app.AgentView;
import dev.repeater.console.control.Compliance;
import dev.repeater.console.control.Control;
import dev.repeater.console.doctor.Diagnosis;
import dev.repeater.console.doctor.Doctor;
import dev.repeater.model.link.Command;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;
import org.springframework.web.servlet.view.RedirectView;

@Controller
final class AgentPages {
  private static final int PAGE_SIZE = 50;
  private static final int NAMED = 5;

  private final Doctor doctor;
  private final Control control;
  private final Clock clock;

  AgentPages(Doctor doctor, Control control, Clock clock) {
    this.doctor = doctor;
    this.control = control;
    this.clock = clock;
  }

  @GetMapping("/apps/{app}/agents")
  ModelAndView list(
      @PathVariable String app,
      @RequestParam(defaultValue = "") String finding,
      @RequestParam(defaultValue = "") String q,
      @RequestParam(defaultValue = "1") int page) {
    Diagnosis diagnosis = doctor.examine(app);
    Set<String> concerned =
        diagnosis.findings().stream()
            .filter(each -> Words.name(each.kind()).equals(finding))
            .flatMap(each -> each.instances().stream())
            .collect(Collectors.toSet());
    List<AgentView> agents =
        diagnosis.agents().stream()
            .filter(agent -> finding.isEmpty() || concerned.contains(agent.instance()))
            .filter(
                agent ->
                    Slice.found(
                        q,
                        Stream.of(
                            agent.host(),
                            agent.build(),
                            agent.environment(),
                            agent.instance(),
                            Words.name(agent.mode()))))
            .toList();
    return new ModelAndView("agents")
        .addObject("diagnosis", diagnosis)
        .addObject("page", Slice.of(agents, page, PAGE_SIZE))
        .addObject("filter", finding)
        .addObject("search", q)
        .addObject("now", clock.instant());
  }

  @GetMapping("/apps/{app}/agent")
  ModelAndView show(@PathVariable String app, @RequestParam String instance) {
    Diagnosis diagnosis = doctor.examine(app);
    AgentView agent =
        diagnosis.agents().stream()
            .filter(each -> each.instance().equals(instance))
            .findFirst()
            .orElseThrow(
                () -> Refuse.missing("That agent of " + app + " is not connected any more."));
    return new ModelAndView(
        "agent", Map.of("diagnosis", diagnosis, "agent", agent, "now", clock.instant()));
  }

  @PostMapping("/apps/{app}/agents")
  RedirectView command(
      @PathVariable String app,
      @RequestParam Command command,
      @RequestParam(required = false) @Nullable String instance,
      RedirectAttributes next)
      throws InterruptedException {
    try {
      Compliance compliance = control.give(app, command, instance, Control.DEFAULT_WAIT_SECONDS);
      boolean stays = command != Command.UNINSTALL && compliance.obeyed();
      return notice(compliance)
          .thenShow(
              instance != null && stays ? Paths.agent(app, instance) : Paths.agents(app), next);
    } catch (ResponseStatusException refusal) {
      return Notice.of(refusal).thenShow(Paths.agents(app), next);
    }
  }

  private static Notice notice(Compliance compliance) {
    List<Compliance.Agent> laggards = compliance.laggards();
    int told = compliance.items().size();
    String text =
        "%s of %s obeyed the command to %s."
            .formatted(
                Words.number(told - laggards.size()),
                Words.count(told, "agent"),
                Words.name(compliance.command()));
    String hosts =
        laggards.stream()
            .limit(NAMED)
            .map(agent -> agent.host() + " (pid " + agent.pid() + ")")
            .collect(Collectors.joining(", "));
    return new Notice(
        compliance.obeyed(),
        laggards.isEmpty()
            ? text
            : text + " Not yet: " + hosts + (laggards.size() > NAMED ? " and others." : "."));
  }
}
