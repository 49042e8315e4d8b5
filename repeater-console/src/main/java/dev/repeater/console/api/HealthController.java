package dev.repeater.console.api;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class HealthController {
  record Health(String status) {}

  @GetMapping("/api/health")
  Health health() {
    return new Health("up");
  }
}
