package dev.repeater.console.settings;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.app.Apps;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.SettingsStore;
import java.time.Clock;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads and saves settings. An app may have them before its first agent connects. */
@Component
public final class AppSettings {
  private final Metadata metadata;
  private final Clock clock;

  AppSettings(Metadata metadata, Clock clock) {
    this.metadata = metadata;
    this.clock = clock;
  }

  /**
   * Settings that cannot be read are a failure, since the defaults would record what they exclude.
   */
  public Settings of(String app) {
    return metadata
        .settings()
        .find(Apps.requireName(app))
        .map(AppSettings::read)
        .orElse(Settings.DEFAULTS);
  }

  /**
   * Replaces the settings, unless they have changed since {@code basis}. No change is no revision.
   */
  public Settings save(String app, long basis, SettingsDocument edit) {
    Settings current = of(app);
    boolean frozen = requireNonNullElse(edit.frozen(), current.frozen());
    boolean same =
        SettingsDocument.of(edit.parse(current.revision(), frozen))
            .equals(SettingsDocument.of(current));
    if (basis == current.revision()) {
      Settings next = edit.parse(basis + 1, frozen);
      if (same || store(app, next)) {
        return same ? current : next;
      }
    }
    throw Refuse.conflict(
        "The settings of %s are at revision %d, and this edit was made from revision %d. Nothing was saved; look at them again and repeat the edit."
            .formatted(app, of(app).revision(), basis));
  }

  /** Changes nothing else, and so is never stale. */
  public Settings freeze(String app, boolean frozen) {
    while (true) {
      Settings current = of(app);
      Settings next = SettingsDocument.of(current).parse(current.revision() + 1, frozen);
      if (current.frozen() == frozen) {
        return current;
      } else if (store(app, next)) {
        return next;
      }
    }
  }

  private boolean store(String app, Settings settings) {
    metadata.apps().add(new App(app, clock.instant()));
    String content = JsonMapper.shared().writeValueAsString(SettingsDocument.of(settings));
    return metadata
        .settings()
        .save(new SettingsStore.Stored(app, settings.revision(), content, clock.instant()));
  }

  private static Settings read(SettingsStore.Stored stored) {
    try {
      SettingsDocument document =
          JsonMapper.shared().readValue(stored.content(), SettingsDocument.class);
      return document.parse(stored.revision(), Boolean.TRUE.equals(document.frozen()));
    } catch (JacksonException | ResponseStatusException e) {
      throw new StorageException(
          "the settings of %s are damaged, or were saved by a newer release"
              .formatted(stored.app()),
          e);
    }
  }
}
