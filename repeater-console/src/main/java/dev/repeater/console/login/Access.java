package dev.repeater.console.login;

import dev.repeater.console.api.Problems;
import dev.repeater.console.app.Refusals;
import dev.repeater.console.token.Tokens;
import dev.repeater.model.link.Message;
import dev.repeater.storage.metadata.RefusalStore;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** The rules of access. A route that is not named here needs an admin. */
@Configuration(proxyBeanMethods = false)
class Access {
  static final String LOGIN = "/login";
  private static final String HOST_LINK = "/api/host-link";

  private static final String[] PUBLIC = {
    "/api/health", LOGIN, LoginLinks.PATH + "*", "/assets/**", "/webjars/**", "/favicon.ico"
  };

  private static final String CONTENT_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
          + " font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none';"
          + " frame-ancestors 'none'";

  /** Takes no session, so that another site's page cannot open a link with a user's cookie. */
  @Bean
  @Order(1)
  SecurityFilterChain agents(HttpSecurity http, Tokens tokens, Refusals refusals) {
    return common(http, tokens)
        .exceptionHandling(
            failures ->
                failures.authenticationEntryPoint(
                    (request, response, cause) -> {
                      if (TokenFilter.bearer(request).isPresent()) {
                        refusals.note(
                            RefusalStore.UNKNOWN_APP,
                            request.getRemoteAddr(),
                            "its token is unknown to this server, or has been revoked");
                      }
                      stranger(request, response, cause);
                    }))
        .securityMatcher(Message.PATH)
        .sessionManagement(
            session -> session.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        .csrf(AbstractHttpConfigurer::disable)
        .authorizeHttpRequests(
            routes -> routes.anyRequest().hasAnyAuthority(Caller.AGENT, Caller.ADMIN))
        .build();
  }

  @Bean
  @Order(2)
  SecurityFilterChain people(HttpSecurity http, Tokens tokens) {
    return common(http, tokens)
        .authorizeHttpRequests(
            routes ->
                routes
                    .dispatcherTypeMatchers(DispatcherType.ERROR, DispatcherType.ASYNC)
                    .permitAll()
                    .requestMatchers(PUBLIC)
                    .permitAll()
                    .requestMatchers(HOST_LINK)
                    .hasAuthority(Caller.HOST)
                    .anyRequest()
                    .hasAuthority(Caller.ADMIN))
        // Forgery rides on a cookie. Without one there is nothing to abuse, and a stranger is
        // told to log in rather than that a CSRF token is missing.
        .csrf(
            csrf ->
                csrf.ignoringRequestMatchers(LOGIN)
                    .ignoringRequestMatchers(
                        request ->
                            TokenFilter.bearer(request).isPresent()
                                || request.getSession(false) == null))
        .logout(logout -> logout.logoutSuccessUrl(LOGIN))
        .headers(
            headers ->
                headers
                    .contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                    .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
        .build();
  }

  private static HttpSecurity common(HttpSecurity http, Tokens tokens) {
    return http.addFilterBefore(new TokenFilter(tokens), CsrfFilter.class)
        .requestCache(AbstractHttpConfigurer::disable)
        .exceptionHandling(
            failures ->
                failures
                    .authenticationEntryPoint(Access::stranger)
                    .accessDeniedHandler(Access::denied));
  }

  private static void stranger(
      HttpServletRequest request, HttpServletResponse response, AuthenticationException cause)
      throws IOException {
    boolean hasToken = TokenFilter.bearer(request).isPresent();
    if (hasToken || Problems.isApi(request) || request.getRequestURI().equals(Message.PATH)) {
      response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
      Problems.write(
          response,
          HttpStatus.UNAUTHORIZED,
          (hasToken
                  ? "This server does not know the token, or it has been revoked."
                  : "This route needs a token, sent as 'Authorization: Bearer TOKEN'.")
              + " The first one is in admin.token in the server's data folder.");
    } else if (request.getMethod().equals("GET")) {
      String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
      String next = URLEncoder.encode(request.getRequestURI() + query, StandardCharsets.UTF_8);
      response.sendRedirect(LOGIN + "?next=" + next);
    } else {
      response.sendRedirect(LOGIN);
    }
  }

  private static void denied(
      HttpServletRequest request, HttpServletResponse response, AccessDeniedException cause)
      throws IOException {
    String reason =
        "An agent's token opens only the agent link, and a host's only the host link; use an admin token.";
    if (cause instanceof CsrfException) {
      reason = "The request lacks this session's CSRF token; reload the page and try again.";
    } else if (request.getRequestURI().equals(HOST_LINK)) {
      reason = "A host needs a token of its own, from 'repeater token create --mode host'.";
    }
    Problems.write(response, HttpStatus.FORBIDDEN, reason);
  }
}
