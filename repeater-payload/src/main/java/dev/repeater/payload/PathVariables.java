package dev.repeater.payload;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the segments of a path that its endpoint names as confidential: {@code /reset/{token}}. */
final class PathVariables {
  private static final Pattern VARIABLE = Pattern.compile("\\{\\*?+([\\w-]++)");

  private PathVariables() {}

  static void find(String endpoint, String path, Consumer<String> found) {
    if (endpoint.indexOf('{') < 0) {
      return;
    }
    List<String> pattern = segments(endpoint);
    List<String> actual = segments(path);
    // The path may begin with a context path that the pattern lacks, and go on after a wildcard.
    for (int skipped = actual.size() - pattern.size(); skipped >= 0; skipped--) {
      List<String> rest = actual.subList(skipped, actual.size());
      if (IntStream.range(0, pattern.size()).allMatch(i -> fits(pattern.get(i), rest.get(i)))) {
        IntStream.range(0, pattern.size())
            .filter(i -> isConfidential(pattern, i))
            .mapToObj(rest::get)
            .forEach(found.andThen(sent -> found.accept(new Unescaped(sent).text())));
        return;
      }
    }
  }

  private static List<String> segments(String path) {
    return Arrays.stream(path.split("/", -1)).skip(1).filter(each -> !each.isEmpty()).toList();
  }

  private static boolean fits(String pattern, String segment) {
    return pattern.contains("{")
        || pattern.contains("*")
        || pattern.equals(segment.split(";", 2)[0]);
  }

  /** A variable that is only called "id" takes its meaning from the segment before it. */
  private static boolean isConfidential(List<String> pattern, int at) {
    if (at > 0 && pattern.get(at).equals("{id}")) {
      return Sensitivity.of(pattern.get(at - 1).replaceFirst("s$", "")) == Sensitivity.SECRET;
    }
    Matcher variable = VARIABLE.matcher(pattern.get(at));
    return variable.results().anyMatch(name -> Sensitivity.of(name.group(1)).hidden());
  }
}
