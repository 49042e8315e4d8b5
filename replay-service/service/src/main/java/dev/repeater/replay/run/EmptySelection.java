package dev.repeater.replay.run;

import dev.repeater.storage.Tally;
import java.util.List;
import java.util.stream.Collectors;

/** Explains why a request selected no recording. */
final class EmptySelection {
  private static final int NAMED_ENDPOINTS = 10;

  private EmptySelection() {}

  static RunRefused refusal(String app, RunRequest request, List<Tally> endpoints) {
    if (endpoints.isEmpty()) {
      return new RunRefused(
          RunRefused.Reason.NOTHING_RECORDED, "Nothing was recorded for " + app + ".");
    }
    return new RunRefused(
        RunRefused.Reason.NOTHING_SELECTED,
        "No %srecording of %s has the endpoint '%.200s'. Its busiest endpoints are: %s."
            .formatted(
                request.ids() == null ? "" : "named ",
                app,
                request.endpoint(),
                endpoints.stream()
                    .limit(NAMED_ENDPOINTS)
                    .map(Tally::key)
                    .collect(Collectors.joining(", "))));
  }
}
