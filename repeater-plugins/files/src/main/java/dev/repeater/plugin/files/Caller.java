package dev.repeater.plugin.files;

/** On whose behalf a thread goes to a file. Finding out walks the stack. */
enum Caller {
  APPLICATION,
  /** The application, while one of its classes is initialised. */
  INITIALISER,
  /** A library that reads the build or its keys. What it writes counts as the application's. */
  LOADER,
  /** The container or its parser of uploads. What it writes may be the application's. */
  CONTAINER,
  /** Logging, tools, embedded databases and the container's upkeep, which stay real. */
  UPKEEP;

  /** These never call back into a handler, so they count at any depth. */
  private static final String[] UPKEEP_ABOVE = {
    "ch.qos.logback.core.",
    "org.apache.logging.log4j.core.",
    "org.apache.log4j.",
    "org.apache.juli.",
    "org.jboss.logmanager.",
    "org.tinylog.",
    "java.util.logging.",
    "jdk.jfr.internal.",
    "sun.instrument.",
    "sun.font.",
    "org.jacoco.agent.",
    "org.h2.store.",
    "org.h2.mvstore.",
    "org.h2.message.",
    "org.hsqldb.",
    "org.apache.derby.",
    "org.sqlite."
  };

  private static final String[] LOADERS_ABOVE = {
    "java.lang.ClassLoader",
    "java.util.ServiceLoader",
    "java.util.ResourceBundle",
    "java.net.InetAddress",
    "java.security.KeyStore",
    "sun.security."
  };

  /** These surround every request, so they count only where they call the JDK themselves. */
  private static final String[] UPKEEP_NEAREST = {
    "org.apache.catalina.valves.",
    "org.apache.catalina.connector.",
    "org.apache.catalina.session.",
    "org.apache.catalina.startup.",
    "org.apache.jasper.",
    "org.eclipse.jetty.util.RolloverFileOutputStream",
    "org.eclipse.jetty.server.RequestLogWriter",
    "io.undertow.server.handlers.accesslog.",
    "org.springframework.boot.context.ApplicationPidFileWriter",
    "com.sun.jna.Native",
    "io.opentelemetry.javaagent.",
    "co.elastic.apm.",
    "com.newrelic.",
    "datadog.",
    "org.apache.skywalking."
  };

  private static final String[] LOADERS_NEAREST = {
    "org.apache.catalina.webresources.",
    "org.apache.catalina.loader.",
    "org.eclipse.jetty.util.resource.",
    "io.undertow.server.handlers.resource.",
    "org.springframework.boot.loader.",
    "org.springframework.core.io.ClassPathResource",
    "freemarker.",
    "org.thymeleaf.",
    "org.apache.velocity.",
    "org.bouncycastle.",
    "io.netty.handler.ssl."
  };

  private static final String[] CONTAINERS_NEAREST = {"org.eclipse.jetty.", "io.undertow."};

  private static final String[] JDK = {
    "java.", "javax.", "jdk.", "sun.", "com.sun.", "dev.repeater.agent.", "dev.repeater.plugin."
  };

  static Caller current() {
    String nearest = null;
    boolean loading = false;
    boolean initialising = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String type = frame.getClassName();
      if (isAmong(UPKEEP_ABOVE, type)) {
        return UPKEEP;
      }
      loading |= isAmong(LOADERS_ABOVE, type);
      initialising |= frame.getMethodName().equals("<clinit>");
      if (nearest == null && (!isAmong(JDK, type) || isAmong(UPKEEP_NEAREST, type))) {
        nearest = type;
      }
    }
    if (nearest != null && isAmong(UPKEEP_NEAREST, nearest)) {
      return UPKEEP;
    } else if (loading || (nearest != null && isAmong(LOADERS_NEAREST, nearest))) {
      return LOADER;
    } else if (nearest != null && isAmong(CONTAINERS_NEAREST, nearest)) {
      return CONTAINER;
    }
    return initialising ? INITIALISER : APPLICATION;
  }

  /** Returns whether what it finds in a file is part of the recording. */
  boolean readsData() {
    return this != LOADER && this != UPKEEP;
  }

  private static boolean isAmong(String[] prefixes, String type) {
    for (String prefix : prefixes) {
      if (type.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
