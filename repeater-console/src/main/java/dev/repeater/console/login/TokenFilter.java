package dev.repeater.console.login;

import dev.repeater.console.token.Tokens;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds the caller from a bearer token, and disowns a session whose token has been revoked. */
final class TokenFilter extends OncePerRequestFilter {
  private static final String BEARER = "Bearer ";

  private final Tokens tokens;

  TokenFilter(Tokens tokens) {
    this.tokens = tokens;
  }

  static Optional<String> bearer(HttpServletRequest request) {
    return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
        .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .map(header -> header.substring(BEARER.length()));
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    Optional<String> secret = bearer(request);
    if (secret.isPresent()) {
      // Such a request skips the CSRF check, so it must not fall back on its session.
      SecurityContextHolder.clearContext();
      secret
          .flatMap(tokens::authenticate)
          .map(Caller::context)
          .ifPresent(SecurityContextHolder::setContext);
    } else if (SecurityContextHolder.getContext().getAuthentication() instanceof Caller caller
        && !tokens.stillValid(caller.getPrincipal())) {
      SecurityContextHolder.clearContext();
    }
    chain.doFilter(request, response);
  }
}
