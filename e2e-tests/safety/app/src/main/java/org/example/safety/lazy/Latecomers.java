package org.example.safety.lazy;

import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Lazy;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Latecomers {
  private static volatile @Nullable DataSource shared;

  private final JdbcTemplate jdbc;
  private final ObjectProvider<Bean> bean;

  @SuppressWarnings("StaticAssignmentInConstructor") // That is how such classes find a data source.
  Latecomers(JdbcTemplate jdbc, DataSource source, ObjectProvider<Bean> bean) {
    this.jdbc = jdbc;
    this.bean = bean;
    shared = source;
  }

  @Lazy
  @Component
  static class Bean extends Catalogue {
    Bean(DataSource source) {
      super("bean", source);
    }
  }

  private static final class Holder {
    static final Catalogue CATALOGUE = new Catalogue("class", Objects.requireNonNull(shared));
  }

  /** Reads a row that only the recording JVM's database has. */
  private static final class Started {
    static final String SEED =
        new JdbcTemplate(Objects.requireNonNull(shared))
            .queryForObject("SELECT MAX(name) FROM lazy_start WHERE name = 'seed'", String.class);
  }

  private static final class Unrecorded {
    static final String NAME =
        new JdbcTemplate(Objects.requireNonNull(shared))
            .queryForObject("SELECT name FROM item WHERE stock = ?", String.class, 20);
  }

  @GetMapping("/lazy/bean")
  String bean() throws Exception {
    return bean.getObject().describe(jdbc);
  }

  @GetMapping("/lazy/class")
  String holder() throws Exception {
    return Holder.CATALOGUE.describe(jdbc);
  }

  @GetMapping("/lazy/recorded")
  String recorded() {
    jdbc.update("INSERT INTO lazy_start (name) VALUES ('seed')");
    return Started.SEED;
  }

  @GetMapping("/lazy/unrecorded")
  String unrecorded() {
    return Unrecorded.NAME;
  }
}
