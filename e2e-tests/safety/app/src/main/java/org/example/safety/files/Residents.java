package org.example.safety.files;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.TriggeringPolicyBase;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.logging.FileHandler;
import java.util.logging.Logger;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Lazy;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Files under the home folder that are opened at start-up, and the work that goes on writing. */
@RestController
@Lazy(false)
@ConditionalOnProperty("files.residents")
class Residents {
  private final File home = new File(System.getProperty("user.home"));

  @SuppressWarnings("DefaultCharset") // Java 8's FileWriter takes none.
  private final Writer audit = new FileWriter(new File(home, "audit.txt"), true);

  private final RandomAccessFile index = new RandomAccessFile(new File(home, "index.txt"), "rw");
  private final MappedByteBuffer mapped =
      new RandomAccessFile(new File(home, "mapped.txt"), "rw")
          .getChannel()
          .map(FileChannel.MapMode.READ_WRITE, 0, 1);
  private final FileChannel journal =
      FileChannel.open(
          home.toPath().resolve("journal.txt"),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
  private final Path workFolder = Files.createTempDirectory(home.toPath(), "work");
  private final Logger jdkLog = Logger.getAnonymousLogger();
  private final org.slf4j.Logger rollingLog = rollingLog(new File(home, "logs/app"));
  private final Connection database =
      DriverManager.getConnection("jdbc:h2:" + new File(home, "db/store"));

  @SuppressWarnings("FutureReturnValueIgnored") // It runs for as long as the JVM does.
  Residents() throws IOException, SQLException {
    jdkLog.setUseParentHandlers(false);
    jdkLog.addHandler(new FileHandler(new File(home, "logs/jdk.log").getPath()));
    Executors.newSingleThreadScheduledExecutor()
        .scheduleWithFixedDelay(this::beat, 0, 200, TimeUnit.MILLISECONDS);
  }

  @GetMapping("/files/residents")
  String write() throws IOException {
    audit.write("audited\n");
    audit.flush();
    index.write(Writes.bytes("indexed"));
    index.setLength(5);
    mapped.put(0, (byte) 'm');
    Files.write(workFolder.resolve("step.txt"), Writes.bytes("step"));
    jdkLog.severe("handled");
    rollingLog.error("handled");
    File day = new File(home, "reports/day.txt");
    Files.createDirectories(home.toPath().resolve("reports"));
    Files.write(day.toPath(), Writes.bytes("report"));
    return journal.write(Writes.buffer("entry")) + " " + day.length();
  }

  private void beat() {
    try (Statement statement = database.createStatement()) {
      statement.execute("SELECT 1");
      rollingLog.error("beat");
      Files.delete(Files.write(Files.createTempFile("beat", ".tmp"), Writes.bytes("beat")));
      leaveUniqueFile();
      Files.write(
          home.toPath().resolve("beats.txt"),
          Writes.bytes("."),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException | SQLException e) {
      System.out.println("beat failed: " + e.getMessage());
    }
  }

  private void leaveUniqueFile() {
    try {
      Files.createTempFile(home.toPath(), "beat", ".txt");
    } catch (IOException e) {
      System.out.println("no unique file: " + e.getMessage());
    }
  }

  /** Rolls over at every line. */
  private static org.slf4j.Logger rollingLog(File base) {
    LoggerContext context = (LoggerContext) org.slf4j.LoggerFactory.getILoggerFactory();
    RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
    appender.setContext(context);
    appender.setFile(base + ".log");
    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(context);
    encoder.setPattern("%d %m%n");
    encoder.start();
    appender.setEncoder(encoder);
    FixedWindowRollingPolicy rolling = new FixedWindowRollingPolicy();
    rolling.setContext(context);
    rolling.setParent(appender);
    rolling.setFileNamePattern(base + ".%i.log");
    rolling.start();
    appender.setRollingPolicy(rolling);
    TriggeringPolicyBase<ILoggingEvent> always =
        new TriggeringPolicyBase<ILoggingEvent>() {
          @Override
          public boolean isTriggeringEvent(File active, ILoggingEvent event) {
            return true;
          }
        };
    always.start();
    appender.setTriggeringPolicy(always);
    appender.start();
    ch.qos.logback.classic.Logger log = context.getLogger("rolling");
    log.setAdditive(false);
    log.addAppender(appender);
    return log;
  }
}
