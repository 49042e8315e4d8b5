package dev.repeater.console.login;

import dev.repeater.storage.metadata.Token;
import org.springframework.security.authentication.AbstractAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextImpl;

/** Whoever has shown a good token, on this request or when logging in. */
public final class Caller extends AbstractAuthenticationToken {
  static final String ADMIN = Token.Kind.ADMIN.name();
  static final String AGENT = Token.Kind.AGENT.name();
  static final String HOST = Token.Kind.HOST.name();
  private static final long serialVersionUID = 1L;

  private final Token token;

  private Caller(Token token) {
    super(AuthorityUtils.createAuthorityList(token.kind().name()));
    this.token = token;
    setAuthenticated(true);
  }

  static SecurityContext context(Token token) {
    return new SecurityContextImpl(new Caller(token));
  }

  @Override
  public Token getPrincipal() {
    return token;
  }

  /** The secret is not kept. */
  @Override
  public String getCredentials() {
    return "";
  }

  @Override
  public String getName() {
    return token.name();
  }
}
