package dev.repeater.console.control;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.console.api.Refuse;
import dev.repeater.model.link.Command;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ControlController {
  record Request(
      @Nullable String command, @Nullable String instance, @Nullable Integer waitSeconds) {}

  private final Control control;

  ControlController(Control control) {
    this.control = control;
  }

  @PostMapping("/api/apps/{app}/agents/commands")
  Compliance give(@PathVariable String app, @RequestBody Request request)
      throws InterruptedException {
    Command command =
        Arrays.stream(Command.values())
            .filter(each -> each.name().equalsIgnoreCase(request.command()))
            .findFirst()
            .orElseThrow(
                () -> Refuse.invalid("The 'command' must be start, freeze, resume or uninstall."));
    return control.give(
        app,
        command,
        request.instance(),
        requireNonNullElse(request.waitSeconds(), Control.DEFAULT_WAIT_SECONDS));
  }
}
