package org.example.safety.lazy;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.example.safety.Build;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.annotation.Lazy;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Latecomers {
  private static volatile @Nullable DataSource shared;

  private static final AtomicReference<File> FOLDER = new AtomicReference<>();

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

  private static final class Journal {
    static final OutputStream OUT = open();

    private static OutputStream open() {
      try {
        File folder = new File(FOLDER.get(), "journal");
        folder.mkdirs();
        new File(folder, "started").createNewFile();
        return new FileOutputStream(new File(folder, "entries.txt"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @GetMapping("/lazy/journal")
  String journal(@RequestParam File dir) throws IOException {
    FOLDER.set(dir);
    Journal.OUT.write(Build.isNew() && dir.getName().equals("changed") ? 'y' : 'x');
    return "noted";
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
