package org.example.safety;

import javax.servlet.http.HttpServletRequest;
import org.springframework.boot.SpringBootVersion;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Basics {
  private final JdbcTemplate jdbc;

  Basics(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @GetMapping("/health")
  String health() {
    return "up";
  }

  @GetMapping("/items/{id}")
  String item(@PathVariable int id) {
    return String.join(
        "", jdbc.queryForList("SELECT name FROM item WHERE id = ?", String.class, id));
  }

  @GetMapping("/platform")
  String platform(HttpServletRequest request) {
    return String.join(
        "\n",
        "Java " + System.getProperty("java.specification.version"),
        "Boot " + SpringBootVersion.getVersion(),
        request.getServletContext().getServerInfo(),
        getClass().getClassLoader().getClass().getName());
  }
}
