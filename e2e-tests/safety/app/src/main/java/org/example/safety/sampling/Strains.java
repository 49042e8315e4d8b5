package org.example.safety.sampling;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Puts its own JVM under load and under pressure, and takes it off again. */
@RestController
@RequestMapping("/strain")
class Strains {
  private static final int CHUNK = 8 << 10;

  private final JdbcTemplate jdbc;
  private final List<byte[]> held = new ArrayList<>();
  private volatile long spinUntil;

  Strains(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @PostMapping("/work/{id}")
  String work(@PathVariable int id, @RequestBody String body) {
    return jdbc.queryForList("SELECT name FROM item WHERE id = ?", String.class, id % 3 + 1) + body;
  }

  @GetMapping("/live")
  long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** Fills the largest space of the heap to 88%. */
  @GetMapping("/fill")
  synchronized void fill() {
    long most = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      most = Math.max(most, pool.getType() == MemoryType.HEAP ? pool.getUsage().getMax() : 0);
    }
    for (long live = liveBytes(); live < 0.88 * most; live += CHUNK) {
      held.add(new byte[CHUNK - 16]);
    }
    System.gc();
  }

  @GetMapping("/spin")
  void spin() {
    spinUntil = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
    for (int i = 0; i < 12; i++) {
      new Thread(this::keepBusy).start();
    }
  }

  @GetMapping("/ease")
  synchronized void ease() {
    spinUntil = System.nanoTime();
    held.clear();
    System.gc();
  }

  private void keepBusy() {
    long now = System.nanoTime();
    while (now - spinUntil < 0) {
      now = System.nanoTime();
    }
  }
}
