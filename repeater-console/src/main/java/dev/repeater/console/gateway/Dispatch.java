package dev.repeater.console.gateway;

import dev.repeater.console.settings.AppSettings;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.metadata.CommandStore;
import dev.repeater.storage.metadata.Metadata;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;

/**
 * Brings this console's agents their settings, commands and answers. It looks for them in SQL, so
 * it does not matter which console was asked.
 */
@Component
final class Dispatch implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Dispatch.class);
  private static final int SENDERS = 8;
  private static final Ack HEARD = new Ack(0);

  /** Long enough for an agent to dial again, and too short to surprise whoever gave it. */
  private static final Duration COMMAND_LIFE = Duration.ofSeconds(30);

  private final ExecutorService senders;
  private final Links links;
  private final AppSettings settings;
  private final Metadata metadata;
  private final Clock clock;

  Dispatch(Links links, AppSettings settings, Metadata metadata, Clock clock) {
    this.links = links;
    this.settings = settings;
    this.metadata = metadata;
    this.clock = clock;
    CustomizableThreadFactory threads = new CustomizableThreadFactory("dispatch-");
    threads.setDaemon(true);
    senders = Executors.newFixedThreadPool(SENDERS, threads);
  }

  @Scheduled(fixedDelay = 250)
  void dispatch() {
    // Read first and sent last, so that no command overtakes the settings saved before it.
    List<CommandStore.Pending> commands =
        metadata.commands().issuedSince(clock.instant().minus(COMMAND_LIFE));
    pushSettings();
    List<Long> delivered = new ArrayList<>();
    for (CommandStore.Pending pending : commands) {
      Link link = links.find(pending.app(), pending.instance(), Mode.RECORD).orElse(null);
      if (link != null && link.revision() >= 0) {
        link.post(pending.command(), senders);
        delivered.add(pending.id());
      }
    }
    if (!delivered.isEmpty()) {
      metadata.commands().delete(delivered);
    }
  }

  /** A heartbeat is answered once it is stored. */
  @Scheduled(fixedDelay = 100)
  void answerHeartbeats() {
    links.storeReports(link -> link.post(HEARD, senders));
  }

  @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
  void forget() {
    metadata.commands().deleteIssuedBefore(clock.instant().minus(COMMAND_LIFE));
  }

  private void pushSettings() {
    Map<String, Long> latest = new HashMap<>();
    metadata.settings().revisions().forEach(each -> latest.put(each.app(), each.revision()));
    Map<String, Optional<Settings>> read = new HashMap<>();
    links.forEachAdmitted(
        (app, link) -> {
          if (link.revision() >= 0 && link.revision() < latest.getOrDefault(app, 0L)) {
            read.computeIfAbsent(app, this::read)
                .ifPresentOrElse(
                    current -> link.push(current, senders),
                    () -> link.wire().close(CloseStatus.SERVER_ERROR));
          }
        });
  }

  /**
   * One app's settings must not hold up the others'. Its agents dial again, perhaps a newer
   * console.
   */
  private Optional<Settings> read(String app) {
    try {
      return Optional.of(settings.of(app));
    } catch (StorageException e) {
      log.error("Agents cannot be served: {}", e.getMessage());
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    senders.shutdown();
  }
}
