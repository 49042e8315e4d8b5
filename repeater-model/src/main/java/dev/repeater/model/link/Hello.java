package dev.repeater.model.link;

/** The first message on a link, in which an agent says who it is. */
public final class Hello implements Message {
  private final String app;
  private final String environment;
  private final String build;
  private final String instance;
  private final Mode mode;
  private final String host;
  private final long pid;
  private final String javaVersion;
  private final String agentVersion;

  public Hello(
      String app,
      String environment,
      String build,
      String instance,
      Mode mode,
      String host,
      long pid,
      String javaVersion,
      String agentVersion) {
    this.app = app;
    this.environment = environment;
    this.build = build;
    this.instance = instance;
    this.mode = mode;
    this.host = host;
    this.pid = pid;
    this.javaVersion = javaVersion;
    this.agentVersion = agentVersion;
  }

  public String app() {
    return app;
  }

  public String environment() {
    return environment;
  }

  public String build() {
    return build;
  }

  /** Unique to the process, and the same after a reconnect. */
  public String instance() {
    return instance;
  }

  public Mode mode() {
    return mode;
  }

  public String host() {
    return host;
  }

  /** The process id, or 0 if the JVM does not tell it. */
  public long pid() {
    return pid;
  }

  public String javaVersion() {
    return javaVersion;
  }

  public String agentVersion() {
    return agentVersion;
  }
}
