package dev.repeater.console.gateway;

import dev.repeater.model.Names;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Token;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides whether an agent is served. */
final class Admission {
  private static final int MAX_CHARS = 255;

  private Admission() {}

  /** Returns why the agent is refused and what to do about it, if it is. */
  static Optional<String> objection(Hello hello, Token token) {
    if (Stream.of(
            hello.app(),
            hello.instance(),
            hello.environment(),
            hello.build(),
            hello.host(),
            hello.javaVersion(),
            hello.agentVersion())
        .anyMatch(text -> text.length() > MAX_CHARS)) {
      return Optional.of("a name in the agent's hello is longer than " + MAX_CHARS + " characters");
    }
    if (!Names.isValid(hello.app())) {
      return Optional.of("'%s' cannot name an app; use %s".formatted(hello.app(), Names.RULE));
    }
    Mode allowed = token.mode();
    if (allowed != null && !(hello.app().equals(token.app()) && hello.mode() == allowed)) {
      return Optional.of(
          ("the token is for app=%s,mode=%s and this agent has app=%s,mode=%s; change the agent's"
                  + " options, or create a token for them with POST /api/tokens")
              .formatted(token.app(), name(allowed), hello.app(), name(hello.mode())));
    }
    return Optional.empty();
  }

  static String name(Mode mode) {
    return mode.name().toLowerCase(Locale.ROOT);
  }
}
