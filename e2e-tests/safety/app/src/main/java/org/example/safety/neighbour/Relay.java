package org.example.safety.neighbour;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.annotation.PreDestroy;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Queries on its own thread and on five others. */
@RestController
class Relay {
  private final ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
  private final JdbcTemplate jdbc;
  private final Later later;

  Relay(JdbcTemplate jdbc, Later later) {
    this.jdbc = jdbc;
    this.later = later;
  }

  @GetMapping("/neighbour/relay")
  String relay() throws InterruptedException, ExecutionException {
    return String.join(
        " ",
        leg("request"),
        later.run(() -> leg("async")).get(),
        pool.submit(() -> leg("pool")).get(),
        pool.schedule(() -> leg("delayed"), 1, TimeUnit.MILLISECONDS).get(),
        ForkJoinPool.commonPool().submit(() -> leg("forked")).get(),
        CompletableFuture.supplyAsync(() -> "stage", pool).thenApplyAsync(this::leg, pool).get());
  }

  @PreDestroy
  void stop() {
    pool.shutdown();
  }

  private String leg(String name) {
    jdbc.queryForList("SELECT id AS " + name + "_leg FROM item");
    return name + "=" + UUID.randomUUID();
  }

  @Component
  static class Later {
    @Async
    public CompletableFuture<String> run(Supplier<String> work) {
      return CompletableFuture.completedFuture(work.get());
    }
  }
}
