package dev.repeater.plugin.context;

/** Recognises work that a library hands on for its own upkeep, whenever it sees fit. */
final class Upkeep {
  private static final String[] LIBRARIES = {
    "org.apache.tomcat.",
    "org.apache.coyote.",
    "org.apache.catalina.",
    "org.eclipse.jetty.",
    "io.undertow.",
    "io.netty.",
    "org.apache.kafka.clients.producer.",
    "org.apache.kafka.common.utils.KafkaThread",
    "ch.qos.logback.",
    "org.apache.logging.",
    "io.opentelemetry.",
    "com.github.benmanes.caffeine.cache.BoundedLocalCache$PerformCleanupTask"
  };

  private static final String[] JDK = {
    "java.util.TimerThread", "java.util.concurrent.DelayScheduler", "jdk.internal.", "sun."
  };

  /** What Netty wraps submitted work in. Its own work goes by {@code execute}. */
  private static final String SUBMITTED_TO_NETTY = "io.netty.util.concurrent.PromiseTask";

  private Upkeep() {}

  static boolean is(Object work) {
    String name = Wrappers.inside(work).getClass().getName();
    return (isLibrary(name) && !name.equals(SUBMITTED_TO_NETTY)) || startsWithAny(name, JDK);
  }

  static boolean isLibrary(String className) {
    return startsWithAny(className, LIBRARIES);
  }

  private static boolean startsWithAny(String name, String[] prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
