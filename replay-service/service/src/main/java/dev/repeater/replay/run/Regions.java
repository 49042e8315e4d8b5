package dev.repeater.replay.run;

import dev.repeater.model.io.FormatException;
import dev.repeater.payload.Masker;
import dev.repeater.storage.Keywords;
import dev.repeater.storage.Storage;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.metadata.Presence;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Compares the time zone, locale and charset of replaying JVMs with those that recorded. */
public final class Regions {
  /** What to do about a mismatch. */
  public static final String ADVICE =
      "A recording whose replay differs is then unjudged. Start the build with the recorded -Duser.timezone, -Duser.language, -Duser.country and -Dfile.encoding.";

  private static final int MAX_OPENED = 100;
  private static final int NAMED = 3;

  private final Set<String> recorded = new TreeSet<>();

  private Regions() {}

  /**
   * A region is sealed with its recording and belongs to a process, so this takes the id of one
   * recording for each process.
   */
  public static Regions of(Storage storage, String app, Collection<String> ids) {
    Regions regions = new Regions();
    ids.stream()
        .limit(MAX_OPENED)
        .forEach(id -> region(storage, app, id).ifPresent(regions.recorded::add));
    return regions;
  }

  /** Says how the agents differ from the recordings, if they do. */
  public Optional<String> mismatch(List<Presence> replaying) {
    Set<String> here = new TreeSet<>();
    replaying.forEach(agent -> here.add(agent.activity().region()));
    here.remove("");
    for (String region : here) {
      List<String> others =
          recorded.stream().filter(other -> !other.equals(region)).limit(NAMED).toList();
      if (!others.isEmpty()) {
        return Optional.of(
            "The replaying JVM has %s, but %s made with %s."
                .formatted(
                    region,
                    recorded.contains(region) ? "some recordings were" : "the recordings were",
                    String.join(", or with ", others)));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> region(Storage storage, String app, String id) {
    try {
      return storage
          .recordings()
          .get(app, id)
          .map(stored -> stored.open(storage.sealer()).region())
          .filter(region -> !region.isEmpty())
          .map(region -> Masker.byShape().mask(Keywords.clip(region)));
    } catch (StorageException | FormatException damaged) {
      // A run reports a damaged recording in that recording's own result.
      return Optional.empty();
    }
  }
}
