package dev.repeater.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.StringJoiner;
import org.springframework.web.util.UriUtils;

/** The address of every page. */
public final class Paths {
  private Paths() {}

  public static String recordings(String app) {
    return "/apps/" + escape(app);
  }

  public static String recordings(String app, String endpoint, String after) {
    return recordings(app) + query("endpoint", endpoint, "after", after);
  }

  public static String recording(String app, String id) {
    return recordings(app) + "/recordings/" + escape(id);
  }

  public static String agents(String app) {
    return recordings(app) + "/agents";
  }

  /** Narrows the list to the agents of one kind of finding, or to those that match a text. */
  public static String agents(String app, String finding, String search, int page) {
    return agents(app) + query("finding", finding, "q", search, "page", number(page));
  }

  /** An instance is any text, and so is no segment of the path. */
  public static String agent(String app, String instance) {
    return recordings(app) + "/agent" + query("instance", instance);
  }

  public static String settings(String app) {
    return recordings(app) + "/settings";
  }

  public static String hosts(String search, int page) {
    return "/hosts" + query("q", search, "page", number(page));
  }

  public static String runs(String app) {
    return recordings(app) + "/runs";
  }

  public static String runs(String app, String after) {
    return runs(app) + query("after", after);
  }

  public static String run(String app, String id) {
    return runs(app) + "/" + escape(id);
  }

  public static String results(String app, String run, String verdict, String group, String after) {
    return run(app, run) + "/results" + query("verdict", verdict, "group", group, "after", after);
  }

  public static String result(String app, String run, String recording) {
    return run(app, run) + "/results/" + escape(recording);
  }

  /** Takes names and values in turn, and leaves out the empty values. */
  private static String query(String... parameters) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    for (int i = 0; i < parameters.length; i += 2) {
      if (!parameters[i + 1].isEmpty()) {
        query.add(parameters[i] + "=" + escape(parameters[i + 1]));
      }
    }
    return query.toString();
  }

  private static String number(int page) {
    return page > 1 ? Integer.toString(page) : "";
  }

  private static String escape(String text) {
    return UriUtils.encode(text, UTF_8);
  }
}
