package dev.repeater.console.app;

import dev.repeater.record.catalog.Catalog;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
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
                    agents(app.name()).size()))
        .toList();
  }

  public List<AgentView> agents(String app) {
    return metadata.agents().online(app, clock.instant()).stream().map(AgentView::of).toList();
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
