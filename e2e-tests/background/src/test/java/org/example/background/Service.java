package org.example.background;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

/** A service that does everything a replaying JVM must not, and prints what it has done. */
@SpringBootApplication
@EnableScheduling
public class Service {
  private static final Set<String> SAID = ConcurrentHashMap.newKeySet();

  public static void main(String[] arguments) {
    var context = SpringApplication.run(Service.class, arguments);
    System.out.println("listening on " + context.getEnvironment().getProperty("local.server.port"));
  }

  static void did(String what) {
    if (SAID.add(what)) {
      System.out.println("[" + what + "]");
    }
  }

  /** Hibernate creates its table at start-up, and drops it at shutdown. */
  @Entity(name = "chore")
  public static class Chore {
    @Id long id;
  }
}
