package dev.repeater.storage.metadata;

import dev.repeater.storage.StorageException;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.session.SqlSessionManager;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.apache.ibatis.type.JdbcType;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** The SQL stores. Each call to one of them is a transaction of its own. */
public record Metadata(
    AppStore apps,
    TokenStore tokens,
    AgentStore agents,
    RunStore runs,
    SettingsStore settings,
    CommandStore commands,
    RefusalStore refusals,
    HostStore hosts,
    MountStore mounts) {
  /** Brings the schema up to date, and refuses one that a newer release has written. */
  public static Metadata open(DataSource database) {
    migrate(database);
    Configuration mybatis =
        new Configuration(new Environment("repeater", new JdbcTransactionFactory(), database));
    mybatis.setMapUnderscoreToCamelCase(true);
    mybatis.setArgNameBasedConstructorAutoMapping(true);
    mybatis.setJdbcTypeForNull(JdbcType.NULL);
    mybatis.getTypeHandlerRegistry().register(Instant.class, new InstantColumn());
    mybatis.getTypeHandlerRegistry().register(Activity.class, new JsonColumn<>(Activity.class));
    mybatis
        .getTypeHandlerRegistry()
        .register(Host.Inventory.class, new JsonColumn<>(Host.Inventory.class));
    List.of(
            AppStore.class,
            TokenStore.class,
            AgentStore.class,
            RunStore.class,
            SettingsStore.class,
            CommandStore.class,
            RefusalStore.class,
            HostStore.class,
            MountStore.class)
        .forEach(mybatis::addMapper);
    SqlSessionManager sessions =
        SqlSessionManager.newInstance(new SqlSessionFactoryBuilder().build(mybatis));
    return new Metadata(
        sessions.getMapper(AppStore.class),
        sessions.getMapper(TokenStore.class),
        sessions.getMapper(AgentStore.class),
        sessions.getMapper(RunStore.class),
        sessions.getMapper(SettingsStore.class),
        sessions.getMapper(CommandStore.class),
        sessions.getMapper(RefusalStore.class),
        sessions.getMapper(HostStore.class),
        sessions.getMapper(MountStore.class));
  }

  private static void migrate(DataSource database) {
    try {
      Flyway flyway =
          Flyway.configure(Metadata.class.getClassLoader())
              .dataSource(database)
              .locations("classpath:dev/repeater/storage/schema")
              .load();
      for (MigrationInfo applied : flyway.info().applied()) {
        if (applied.getState() == MigrationState.FUTURE_SUCCESS) {
          throw new StorageException(
              "the database has schema version %s, which is newer than this release; upgrade Repeater"
                  .formatted(applied.getVersion()));
        }
      }
      flyway.migrate();
    } catch (FlywayException e) {
      throw new StorageException(
          "the database cannot be opened: "
              + String.valueOf(e.getMessage()).replaceAll("\\s+", " "),
          e);
    }
  }
}
