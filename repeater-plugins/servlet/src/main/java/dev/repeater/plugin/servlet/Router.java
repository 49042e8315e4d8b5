package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Entrance;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.servlet.RequestDispatcher;
import javax.servlet.ServletContext;
import javax.servlet.ServletRegistration;
import javax.servlet.ServletRequest;
import javax.servlet.http.HttpServletRequest;

/** Finds out which route took a request. It runs for unsampled ones too, and allocates nothing. */
final class Router {
  private static final String SPRING = "org.springframework.web.servlet.HandlerMapping.";
  private static final String SPRING_PATTERN = SPRING + "bestMatchingPattern";
  private static final String SPRING_HANDLER = SPRING + "bestMatchingHandler";

  /** By context path, since a context itself would keep an undeployed application alive. */
  private final Map<String, Set<String>> exactMappings = new ConcurrentHashMap<>();

  /** Returns whether a servlet or a handler of Spring's does nothing but serve static files. */
  private static boolean servesFiles(Object handler) {
    switch (handler.getClass().getName()) {
      case "org.springframework.web.servlet.resource.ResourceHttpRequestHandler":
      case "org.springframework.web.servlet.resource.DefaultServletHttpRequestHandler":
      case "org.apache.catalina.servlets.DefaultServlet":
      case "io.undertow.servlet.handlers.DefaultServlet":
      case "org.eclipse.jetty.servlet.DefaultServlet":
      case "org.eclipse.jetty.ee8.servlet.DefaultServlet":
      case "org.eclipse.jetty.ee9.servlet.DefaultServlet":
      case "org.eclipse.jetty.ee10.servlet.DefaultServlet":
      case "org.eclipse.jetty.ee11.servlet.DefaultServlet":
        return true;
      default:
        return false;
    }
  }

  /**
   * Notes a servlet that a request reaches. In a WAR, Spring Boot forwards to its error page from a
   * filter, and that page's route would replace the request's own.
   */
  static void reaching(Object servlet, ServletRequest request, Strand strand) {
    if (strand.routeKnown) {
      return;
    }
    if (request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) != null) {
      readRoute(request, strand);
    } else if (!strand.reachedServlet) {
      strand.reachedServlet = true;
      strand.file = servesFiles(servlet);
    }
  }

  private static void readRoute(ServletRequest request, Strand strand) {
    strand.routeKnown = true;
    Object pattern = strand.template != null ? null : request.getAttribute(SPRING_PATTERN);
    if (pattern instanceof String) {
      Object handler = request.getAttribute(SPRING_HANDLER);
      strand.template = (String) pattern;
      strand.file = handler != null && servesFiles(handler);
    } else if (strand.template != null) {
      strand.file = false;
    }
  }

  /** For the end of the first dispatch, before the container turns to an error page. */
  void report(HttpServletRequest request, int status, Strand strand, Entrance entrance) {
    if (!strand.routeKnown) {
      readRoute(request, strand);
    }
    String servletPath = request.getServletPath();
    boolean whole = request.getPathInfo() == null;
    if (strand.file) {
      entrance.unrouted(status, true);
    } else if (strand.template != null) {
      entrance.routed(whole ? "" : servletPath, strand.template);
    } else if (whole && mappings(request.getServletContext()).contains(servletPath)) {
      entrance.routed("", servletPath);
    } else {
      entrance.unrouted(status, false);
    }
  }

  private Set<String> mappings(ServletContext context) {
    Set<String> exact = exactMappings.get(context.getContextPath());
    if (exact == null) {
      exact = new HashSet<>();
      for (ServletRegistration servlet : context.getServletRegistrations().values()) {
        exact.addAll(servlet.getMappings());
      }
      // The default servlet's mapping is spelled like a path.
      exact.removeIf(mapping -> mapping.equals("/") || mapping.contains("*"));
      exactMappings.put(context.getContextPath(), exact);
    }
    return exact;
  }
}
