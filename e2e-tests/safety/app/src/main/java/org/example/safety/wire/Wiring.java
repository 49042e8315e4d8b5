package org.example.safety.wire;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javax.servlet.MultipartConfigElement;
import javax.servlet.http.HttpServlet;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.StreamingResponseBody;

@RestController
class Wiring {
  private final Sightings sightings = new Sightings();

  @Bean
  ServletRegistrationBean<HttpServlet> obedientServlet() {
    ServletRegistrationBean<HttpServlet> servlet =
        new ServletRegistrationBean<>(new Obedient(sightings), "/obey/*");
    servlet.setMultipartConfig(new MultipartConfigElement("", 100_000, 200_000, 0));
    return servlet;
  }

  @Bean
  ServletRegistrationBean<HttpServlet> mishapsServlet(JdbcTemplate jdbc) {
    return new ServletRegistrationBean<>(new Mishaps(jdbc), "/mishap/*");
  }

  @GetMapping(value = "/wire/seen/{id}", produces = "text/plain;charset=UTF-8")
  String seen(@PathVariable String id)
      throws InterruptedException, ExecutionException, TimeoutException {
    return sightings.take(id);
  }

  @GetMapping("/wire/resource")
  Resource resource() {
    return new ByteArrayResource(Writing.bytes(20_000));
  }

  @GetMapping("/wire/stream")
  StreamingResponseBody stream() {
    return out -> {
      for (int size : new int[] {1, 9000, 3}) {
        out.write(Writing.bytes(size));
        out.flush();
      }
    };
  }
}
