package dev.repeater.console.login;

import dev.repeater.console.token.Tokens;
import dev.repeater.storage.metadata.Token;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.security.web.context.SecurityContextRepository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Starts browser sessions. */
@RestController
final class LoginController {
  /** Browsers take {@code //host} and {@code /\host} to mean another site. */
  private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]{0,2000}");

  record LinkRequest(@Nullable String next) {}

  record Link(String url) {}

  private final SecurityContextRepository sessions = new HttpSessionSecurityContextRepository();
  private final Tokens tokens;
  private final LoginLinks links;

  LoginController(Tokens tokens, LoginLinks links) {
    this.tokens = tokens;
    this.links = links;
  }

  @PostMapping(Access.LOGIN)
  void withToken(
      @RequestParam(defaultValue = "") String token,
      @RequestParam(defaultValue = "/") String next,
      HttpServletRequest request,
      HttpServletResponse response)
      throws IOException {
    Optional<Token> admin = tokens.authenticate(token).filter(Token::admin);
    if (admin.isPresent()) {
      logIn(admin.get(), LOCAL_PATH.matcher(next).matches() ? next : "/", request, response);
    } else {
      response.sendRedirect(Access.LOGIN + "?error");
    }
  }

  @GetMapping(LoginLinks.PATH + "{code}")
  void withLink(@PathVariable String code, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Optional<LoginLinks.Grant> grant = links.redeem(code).filter(g -> tokens.stillValid(g.token()));
    if (grant.isPresent()) {
      logIn(grant.get().token(), grant.get().next(), request, response);
    } else {
      response.sendRedirect(request.getUserPrincipal() == null ? Access.LOGIN + "?expired" : "/");
    }
  }

  @PostMapping("/api/login-links")
  Link createLink(@RequestBody(required = false) @Nullable LinkRequest body, Caller caller) {
    String next = body == null || body.next() == null ? "/" : body.next();
    if (!LOCAL_PATH.matcher(next).matches()) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST, "'next' must be a URL-encoded path on this server, such as /.");
    }
    String path = links.create(caller.getPrincipal(), next);
    return new Link(ServletUriComponentsBuilder.fromCurrentContextPath().path(path).toUriString());
  }

  /** The session is always a new one, so an id that was planted before the login is worthless. */
  private void logIn(
      Token token, String next, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    HttpSession earlier = request.getSession(false);
    if (earlier != null) {
      earlier.invalidate();
    }
    sessions.saveContext(Caller.context(token), request, response);
    response.sendRedirect(next);
  }
}
