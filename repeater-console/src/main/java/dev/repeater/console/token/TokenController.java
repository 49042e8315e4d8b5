package dev.repeater.console.token;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.repeater.console.api.Items;
import dev.repeater.console.api.Refuse;
import dev.repeater.model.Names;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Token;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/tokens")
final class TokenController {
  private static final int MAX_NAME = 100;

  record Request(@Nullable String name, @Nullable String app, @Nullable String mode) {}

  record View(
      String id,
      String name,
      @Nullable String app,
      String mode,
      Instant createdAt,
      @Nullable Instant expiresAt) {
    static View of(Token token) {
      String mode =
          (token.mode() == null ? token.kind().name() : token.mode().name())
              .toLowerCase(Locale.ROOT);
      return new View(
          token.id(), token.name(), token.app(), mode, token.createdAt(), token.expiresAt());
    }
  }

  record Created(@JsonUnwrapped View view, String secret) {}

  private final Tokens tokens;

  TokenController(Tokens tokens) {
    this.tokens = tokens;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  Created create(@RequestBody Request request) {
    String name = request.name();
    if (name == null || name.isBlank() || name.length() > MAX_NAME) {
      throw Refuse.invalid("A token needs a name of 1 to " + MAX_NAME + " characters.");
    }
    // An admin's token is asked for by name, so that a forgotten field never grants everything.
    Tokens.Issued issued =
        switch (Objects.toString(request.mode(), "").toLowerCase(Locale.ROOT)) {
          case "record" -> forAgent(name, request.app(), Mode.RECORD);
          case "replay" -> forAgent(name, request.app(), Mode.REPLAY);
          case "admin" -> forAdmin(name, request.app());
          case "host" -> forHost(name, request.app());
          default -> throw Refuse.invalid("The mode must be record, replay, host or admin.");
        };
    return new Created(View.of(issued.token()), issued.secret());
  }

  @GetMapping
  Items<View> list() {
    return new Items<>(tokens.list().stream().map(View::of).toList());
  }

  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void revoke(@PathVariable String id) {
    tokens.revoke(id);
  }

  private Tokens.Issued forAgent(String name, @Nullable String app, Mode mode) {
    if (app == null || !Names.isValid(app)) {
      throw Refuse.invalid("An agent's token needs an app, named with " + Names.RULE + ".");
    }
    return tokens.issueAgent(name, app, mode);
  }

  private Tokens.Issued forAdmin(String name, @Nullable String app) {
    if (app != null) {
      throw Refuse.invalid("An admin token is good for every app; leave the app out.");
    }
    return tokens.issueAdmin(name);
  }

  private Tokens.Issued forHost(String name, @Nullable String app) {
    if (app != null) {
      throw Refuse.invalid("A host names its apps itself, with --allow; leave the app out.");
    }
    return tokens.issueHost(name);
  }
}
