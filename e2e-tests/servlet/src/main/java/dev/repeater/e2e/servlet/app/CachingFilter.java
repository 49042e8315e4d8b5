package dev.repeater.e2e.servlet.app;

import java.io.IOException;
import javax.servlet.Filter;
import javax.servlet.FilterChain;
import javax.servlet.ServletException;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.springframework.web.util.ContentCachingRequestWrapper;
import org.springframework.web.util.ContentCachingResponseWrapper;

/** Wraps both sides, and holds the response back until the chain has returned. */
final class CachingFilter implements Filter {
  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    ContentCachingResponseWrapper held =
        new ContentCachingResponseWrapper((HttpServletResponse) response);
    chain.doFilter(new ContentCachingRequestWrapper((HttpServletRequest) request, 1024), held);
    held.copyBodyToResponse();
  }
}
