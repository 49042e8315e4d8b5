package org.example.safety.core;

import java.lang.reflect.Proxy;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.UUID;
import java.util.function.Supplier;
import org.example.safety.Build;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Depends on when it runs, and runs through classes and methods whose names are generated. */
@RestController
@RequestMapping("/core")
class Moments {
  private final JdbcTemplate jdbc;
  private final Clock clock = Clock.systemUTC();

  Moments(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @GetMapping("/expiry")
  @SuppressWarnings("JavaUtilDate") // One of the clocks under test.
  String expiry(@RequestParam long ttl) {
    long[] readings = {
      System.currentTimeMillis(),
      new Date().getTime(),
      Calendar.getInstance().getTimeInMillis(),
      Instant.now().toEpochMilli(),
      clock.millis(),
      clock.instant().toEpochMilli()
    };
    return Arrays.toString(Arrays.stream(readings).map(now -> now + ttl).toArray());
  }

  /** The builds do the same through lambdas and proxies that are numbered differently. */
  @GetMapping("/generated")
  @SuppressWarnings("DuplicateBranches") // Two lambdas that differ in nothing but their names.
  String generated() {
    Supplier<String> lambda =
        Build.isNew() ? () -> note(UUID.randomUUID()) : () -> note(UUID.randomUUID());
    Class<?> marker = Build.isNew() ? Cloneable.class : Runnable.class;
    ProxyFactory subclass = new ProxyFactory(new Relay(lambda));
    subclass.setProxyTargetClass(true);
    subclass.addInterface(marker);
    Relay relay = (Relay) subclass.getProxy();
    Object proxy =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Supplier.class, marker},
            (self, method, arguments) -> relay.get());
    return String.valueOf(((Supplier<?>) proxy).get());
  }

  private String note(UUID id) {
    jdbc.update("INSERT INTO note (text) VALUES (?)", id.toString());
    return id.toString();
  }

  public static class Relay {
    private final Supplier<String> next;

    public Relay(Supplier<String> next) {
      this.next = next;
    }

    public String get() {
      return next.get();
    }
  }
}
