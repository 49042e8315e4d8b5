package dev.repeater.replay.result;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Judgement;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a result is indexed under: the key of each cause, and that key with the cause's breadth. The
 * second finds the example that shows the most, without opening a group's results.
 */
final class GroupTags {
  private GroupTags() {}

  static List<String> of(Judgement judgement) {
    return judgement.causes().stream().flatMap(c -> Stream.of(c.key(), withBreadth(c))).toList();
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
