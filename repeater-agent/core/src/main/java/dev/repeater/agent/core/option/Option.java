package dev.repeater.agent.core.option;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every option of the agent. A test keeps the table in docs/agent.md equal to this list. */
enum Option {
  APP(null, null, "The name that the service's traffic is kept under. Required."),
  MODE("record", null, "`record` or `replay`. Only an agent started with `replay` ever mocks."),
  SAMPLE(
      "10/min",
      null,
      "How much of each endpoint to record: `all`, `none`, a rate such as `2/s`, `30/min` or"
          + " `100/h`, or a share such as `5%`."),
  INCLUDE("Records only the endpoints that match, such as `GET /orders/{id}` or `/api/**`."),
  EXCLUDE("Never records the requests that match, whatever else is said."),
  DEFAULT_EXCLUDES("true", null, "`false` records health checks and static files too."),
  STANDBY("false", null, "`true` connects, and weaves nothing until the console starts it."),
  ALLOW("A host that a replay may really reach, such as `cache.test:6379` or `*.cdn.test`."),
  ENV("default", null, "The environment's name, kept with each recording."),
  BUILD(null, null, "The build's name. Without it, a checksum of the class path."),
  SERVER("http://127.0.0.1:7420", "REPEATER_SERVER", "The console's address."),
  TOKEN(
      null,
      "REPEATER_TOKEN",
      "An agent's or an admin's token. Prefer the variable: other users can read a command line."),
  PLAINTEXT("false", null, "`true` allows an `http://` server that is not on loopback."),
  PORT(null, null, "The application's HTTP port for replay, if the agent cannot find it.");

  final @Nullable String fallback;
  final @Nullable String variable;
  final String description;
  final boolean repeatable;

  /** Declares an option that may be given any number of times. */
  Option(String description) {
    this(null, null, description + " May be repeated.", true);
  }

  Option(@Nullable String fallback, @Nullable String variable, String description) {
    this(fallback, variable, description, false);
  }

  Option(
      @Nullable String fallback,
      @Nullable String variable,
      String description,
      boolean repeatable) {
    this.repeatable = repeatable;
    this.fallback = fallback;
    this.variable = variable;
    this.description = description;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
