package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Entrance;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.servlet.ServletContext;
import javax.servlet.ServletRegistration;
import javax.servlet.http.HttpServletRequest;

/** Finds out which route took a request. It runs for unsampled ones too, and allocates nothing. */
final class Router {
  private static final String SPRING = "org.springframework.web.servlet.HandlerMapping.";
  private static final String SPRING_PATTERN = SPRING + "bestMatchingPattern";
  private static final String SPRING_HANDLER = SPRING + "bestMatchingHandler";

  /** By context path, since a context itself would keep an undeployed application alive. */
  private final Map<String, Set<String>> exactMappings = new ConcurrentHashMap<>();

  /** Returns whether a servlet or a handler of Spring's does nothing but serve static files. */
  static boolean servesFiles(Object handler) {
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

  /** For the end of the first dispatch, because the route of an error page would replace it. */
  void report(HttpServletRequest request, int status, Strand strand, Entrance entrance) {
    Object pattern = request.getAttribute(SPRING_PATTERN);
    Object handler = pattern == null ? null : request.getAttribute(SPRING_HANDLER);
    boolean file = handler != null ? servesFiles(handler) : strand.fileServlet;
    String servletPath = request.getServletPath();
    boolean whole = request.getPathInfo() == null;
    if (file) {
      entrance.unrouted(status, true);
    } else if (pattern instanceof String) {
      entrance.routed(whole ? "" : servletPath, (String) pattern);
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
