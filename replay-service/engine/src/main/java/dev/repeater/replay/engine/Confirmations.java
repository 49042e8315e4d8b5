package dev.repeater.replay.engine;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The causes that have held up often enough to be believed at first sight. Without them, a build
 * that fails thousands of recordings would replay each of them alone.
 */
final class Confirmations {
  private static final int NEEDED = 3;
  private static final int MAX_CAUSES = 50_000;

  private final Map<String, Integer> confirmed = new HashMap<>();
  private final Set<String> overturned = new HashSet<>();

  /** Returns whether this is a failure, and each of its causes always has been a real one. */
  synchronized boolean cover(Judgement judgement) {
    return judgement.verdict() == Verdict.FAILED
        && causes(judgement).stream()
            .allMatch(c -> confirmed.getOrDefault(c, 0) >= NEEDED && !overturned.contains(c));
  }

  /** Notes what became of a first attempt's causes when the recording was given every chance. */
  synchronized void learn(Judgement first, Judgement last) {
    if (last.verdict() == Verdict.UNJUDGED) {
      return;
    }
    if (confirmed.size() + overturned.size() > MAX_CAUSES) {
      confirmed.clear();
      overturned.clear();
    }
    Set<String> held = causes(last);
    held.forEach(cause -> confirmed.merge(cause, 1, Integer::sum));
    causes(first).stream().filter(cause -> !held.contains(cause)).forEach(overturned::add);
  }

  /** The site counts, since one statement can be both a cache's and a newly added query. */
  private static Set<String> causes(Judgement judgement) {
    Set<String> causes = new HashSet<>();
    judgement.causes().forEach(cause -> causes.add(cause.key() + " " + cause.site()));
    return causes;
  }
}
