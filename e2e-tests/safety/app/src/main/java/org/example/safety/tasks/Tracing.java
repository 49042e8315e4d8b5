package org.example.safety.tasks;

import io.opentelemetry.api.trace.Span;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Quotes the trace's id, as error responses often do. */
@RestController
class Tracing {
  @GetMapping("/tasks/traceId")
  String traceId() {
    return Span.current().getSpanContext().getTraceId();
  }
}
