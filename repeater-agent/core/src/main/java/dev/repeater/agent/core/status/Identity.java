package dev.repeater.agent.core.status;

import dev.repeater.agent.core.option.Options;
import dev.repeater.model.link.Hello;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Who this agent is. The parts that take time are found on first use, off the main thread. */
public final class Identity {
  private final Options options;
  private final long process = ThreadLocalRandom.current().nextLong();
  private @Nullable Hello hello;

  public Identity(Options options) {
    this.options = options;
  }

  /** Returns the number that tells this process's recordings from another's. */
  public long process() {
    return process;
  }

  public synchronized Hello hello() {
    if (hello == null) {
      String build = options.build();
      String version = Identity.class.getPackage().getImplementationVersion();
      hello =
          new Hello(
              options.app(),
              options.environment(),
              build != null ? build : BuildChecksum.of(System.getProperty("java.class.path", "")),
              String.format("%016x", process),
              options.mode(),
              host(),
              pid(),
              System.getProperty("java.version", ""),
              String.valueOf(version));
    }
    return hello;
  }

  /** Java 8 has no process API, and its runtime's name is the id and the host. */
  private static long pid() {
    try {
      return Long.parseLong(ManagementFactory.getRuntimeMXBean().getName().replaceFirst("@.*", ""));
    } catch (NumberFormatException | LinkageError e) {
      return 0;
    }
  }

  private static String host() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      return "unknown";
    }
  }
}
