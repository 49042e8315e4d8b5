package dev.repeater.console.api;

import dev.repeater.console.text.Lines;
import dev.repeater.model.io.FormatException;
import dev.repeater.storage.StorageException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers every failure under {@code /api} with problem details (RFC 9457). A route reports one by
 * throwing a {@link org.springframework.web.server.ResponseStatusException} with the reason.
 */
public final class Problems implements HandlerExceptionResolver {
  private static final Logger log = LoggerFactory.getLogger(Problems.class);

  record Problem(String title, int status, String detail) {}

  public static boolean isApi(HttpServletRequest request) {
    return request.getRequestURI().startsWith("/api/");
  }

  public static void write(HttpServletResponse response, HttpStatus status, String detail)
      throws IOException {
    response.setStatus(status.value());
    response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
    Problem problem = new Problem(status.getReasonPhrase(), status.value(), detail);
    response.getOutputStream().write(JsonMapper.shared().writeValueAsBytes(problem));
  }

  @Override
  public @Nullable ModelAndView resolveException(
      HttpServletRequest request,
      HttpServletResponse response,
      @Nullable Object handler,
      Exception failure) {
    if (!isApi(request)
        || response.isCommitted()
        || DisconnectedClientHelper.isClientDisconnectedException(failure)) {
      return null;
    }
    try {
      response.resetBuffer();
      answer(request, response, failure);
    } catch (IOException e) {
      log.debug("The client left before its error was sent", e);
    }
    return new ModelAndView();
  }

  private static void answer(
      HttpServletRequest request, HttpServletResponse response, Exception failure)
      throws IOException {
    String route = request.getMethod() + " " + request.getRequestURI();
    if (failure instanceof NoResourceFoundException) {
      write(response, HttpStatus.NOT_FOUND, "There is no route " + route + ".");
    } else if (failure instanceof ErrorResponse known) {
      HttpStatus status = HttpStatus.valueOf(known.getStatusCode().value());
      known.getHeaders().forEach((name, all) -> response.setHeader(name, String.join(", ", all)));
      write(
          response,
          status,
          Objects.requireNonNullElse(known.getBody().getDetail(), status.getReasonPhrase()));
    } else if (failure instanceof MethodArgumentTypeMismatchException wrong) {
      write(
          response,
          HttpStatus.BAD_REQUEST,
          "'%s' is not a valid %s.".formatted(wrong.getValue(), wrong.getName()));
    } else if (failure instanceof HttpMessageNotReadableException) {
      write(response, HttpStatus.BAD_REQUEST, unreadable(failure.getCause()));
    } else if (failure instanceof StorageException || failure instanceof FormatException) {
      String reason = Lines.plain(String.valueOf(failure.getMessage()));
      log.error("{} failed: {}", route, reason);
      write(response, HttpStatus.INTERNAL_SERVER_ERROR, "Storage failed: " + reason + ".");
    } else {
      log.error("{} failed", route, failure);
      write(response, HttpStatus.INTERNAL_SERVER_ERROR, "The server failed; its log says why.");
    }
  }

  private static String unreadable(@Nullable Throwable cause) {
    if (cause instanceof StreamConstraintsException) {
      return "The body is larger than 8 MiB, or nested too deeply.";
    } else if (cause instanceof StreamReadException syntax) {
      String line =
          syntax.getLocation() == null ? "" : " (line " + syntax.getLocation().getLineNr() + ")";
      return "The body is not valid JSON: " + syntax.getOriginalMessage() + line;
    } else if (cause instanceof UnrecognizedPropertyException unknown) {
      return "The body has the unknown field '%s'; the fields are %s."
          .formatted(unknown.getPropertyName(), unknown.getKnownPropertyIds());
    } else if (cause instanceof DatabindException wrong && !wrong.getPath().isEmpty()) {
      return "The field '%s' has a value of the wrong kind."
          .formatted(
              wrong.getPath().stream()
                  .map(JacksonException.Reference::getPropertyName)
                  .filter(Objects::nonNull)
                  .collect(Collectors.joining(".")));
    }
    return "The body must be a JSON object.";
  }
}
