package dev.repeater.console.page;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorViewResolver;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.ModelAndView;

/** Shows a failure to a browser. Only a reason that was written for users is repeated. */
@Component
final class ErrorPage implements ErrorViewResolver {
  @Override
  public ModelAndView resolveErrorView(
      HttpServletRequest request, HttpStatus status, Map<String, Object> model) {
    return new ModelAndView("failure", Map.of("status", status, "reason", reason(request, status)));
  }

  private static String reason(HttpServletRequest request, HttpStatus status) {
    if (request.getAttribute(DispatcherServlet.EXCEPTION_ATTRIBUTE)
            instanceof ResponseStatusException known
        && known.getReason() != null) {
      return known.getReason();
    }
    if (status == HttpStatus.NOT_FOUND) {
      return "There is no page at this address.";
    }
    return status.is4xxClientError()
        ? "The server does not understand this request."
        : "The server failed; its log says why.";
  }
}
