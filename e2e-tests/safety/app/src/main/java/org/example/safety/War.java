package org.example.safety;

import java.sql.SQLException;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.servlet.support.SpringBootServletInitializer;

/** Starts the application when a container deploys it. */
public class War extends SpringBootServletInitializer {
  @Override
  protected SpringApplicationBuilder configure(SpringApplicationBuilder builder) {
    try {
      Application.openDatabase();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return builder.sources(Application.class);
  }
}
