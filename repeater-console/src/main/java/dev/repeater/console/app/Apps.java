package dev.repeater.console.app;

import dev.repeater.console.api.Refuse;
import dev.repeater.model.Names;
import dev.repeater.record.catalog.Catalog;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.SettingsStore;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** The apps, as routes and pages see them. */
@Component
public final class Apps {
  private final Metadata metadata;
  private final Catalog catalog;
  private final Clock clock;

  Apps(Metadata metadata, Catalog catalog, Clock clock) {
    this.metadata = metadata;
    this.catalog = catalog;
    this.clock = clock;
  }

  public List<AppView> list() {
    return metadata.apps().list().stream()
        .map(
            app ->
                new AppView(
                    app.name(),
                    app.createdAt(),
                    catalog.count(app.name()),
                    metadata
                        .agents()
                        .countSeenSince(app.name(), clock.instant().minus(Presence.EXPIRY))))
        .toList();
  }

  public List<AgentView> agents(String app) {
    long revision = metadata.settings().find(app).map(SettingsStore.Stored::revision).orElse(0L);
    return metadata.agents().online(app, clock.instant()).stream()
        .map(agent -> AgentView.of(agent, revision))
        .toList();
  }

  /** Returns a name that an app could have, or fails with a 400. */
  public static String requireName(String name) {
    if (!Names.isValid(name)) {
      throw Refuse.invalid("'%.100s' cannot name an app; use %s.".formatted(name, Names.RULE));
    }
    return name;
  }

  /** Returns the name of an app that exists, or fails with a 404 that lists those that do. */
  public String require(String name) {
    if (metadata.apps().find(name).isPresent()) {
      return name;
    }
    List<String> known = metadata.apps().list().stream().map(App::name).toList();
    throw new ResponseStatusException(
        HttpStatus.NOT_FOUND,
        "There is no app named '%s'. %s"
            .formatted(
                name,
                known.isEmpty()
                    ? "No agent has connected yet; an app appears with its first agent."
                    : "The known apps are: " + String.join(", ", known) + "."));
  }
}
