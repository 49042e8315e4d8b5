package dev.repeater.replay.result;

import dev.repeater.diff.judge.Finding;
import dev.repeater.replay.engine.Result;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a result is indexed under: the key of each cause, and that key with the cause's breadth. The
 * second finds the example that shows the most, without opening a group's results.
 */
final class GroupTags {
  private GroupTags() {}

  /** A result that passed has no cause, and is listed under its marks instead. */
  static List<String> of(Result result) {
    return Stream.concat(
            result.judgement().causes().stream().flatMap(c -> Stream.of(c.key(), withBreadth(c))),
            Stream.of(result.unstable() ? "unstable" : "", result.borrowed() ? "borrowed" : ""))
        .filter(tag -> !tag.isEmpty())
        .toList();
  }

  /** Of one key's tags, a broader one sorts later. */
  static String withBreadth(Finding cause) {
    return cause.key() + "/" + (1000 + cause.breadth());
  }

  static boolean isKey(String tag) {
    return tag.indexOf('/') < 0;
  }

  static String key(String tag) {
    return isKey(tag) ? tag : tag.substring(0, tag.indexOf('/'));
  }
}
