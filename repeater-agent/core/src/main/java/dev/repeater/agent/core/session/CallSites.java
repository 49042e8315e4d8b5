package dev.repeater.agent.core.session;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Finds the application code behind a call. */
public final class CallSites {
  private static final String[] PLUMBING = {
    "java.",
    "javax.",
    "jakarta.",
    "jdk.",
    "sun.",
    "com.sun.",
    "kotlin.",
    "scala.",
    "dev.repeater.agent.",
    "dev.repeater.plugin.",
    "org.springframework.",
    "org.apache.",
    "org.mybatis.",
    "org.hibernate.",
    "org.eclipse.",
    "org.jooq.",
    "org.jdbi.",
    "org.h2.",
    "org.postgresql.",
    "org.mariadb.",
    "com.mysql.",
    "com.zaxxer.",
    "com.alibaba.druid.",
    "com.baomidou.",
    "com.github.pagehelper.",
    "com.querydsl.",
    "okhttp3.",
    "okio.",
    "retrofit2.",
    "feign.",
    "kotlinx.",
    "reactor.",
    "io.netty.",
    "io.grpc.",
    "io.vertx.",
    "io.reactivex.",
    "io.lettuce.",
    "redis.clients.",
    "org.redisson.",
    "org.asynchttpclient.",
    "org.glassfish.",
    "org.elasticsearch.",
    "co.elastic.",
    "com.mongodb.",
    "com.rabbitmq.",
    "com.datastax.",
    "com.amazonaws.",
    "software.amazon.",
    "com.google.api.",
    "com.google.common.",
    "cn.hutool.",
    "io.github.resilience4j.",
    "io.micrometer.",
    "io.opentelemetry."
  };

  private static final int SLOTS = 4096;
  private static final int PROBES = 8;

  private final AtomicReferenceArray<@Nullable Known> known = new AtomicReferenceArray<>(SLOTS);

  /** Walks the stack, which costs more than all the rest of capturing a call. */
  public static @Nullable String current() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (isApplication(frame.getClassName())) {
        String file = frame.getFileName();
        String place = file == null ? "" : "(" + file + ":" + frame.getLineNumber() + ")";
        return frame.getClassName() + "." + frame.getMethodName() + place;
      }
    }
    return null;
  }

  /** Returns where an operation was first seen, walking the stack only that once. */
  public @Nullable String first(String operation) {
    // Only the hash is held: statements with their values written in are large and endless.
    int hash = operation.hashCode();
    for (int probe = 0; probe < PROBES; probe++) {
      int slot = ((hash ^ (hash >>> 16)) + probe) & (SLOTS - 1);
      Known entry = known.get(slot);
      if (entry == null) {
        entry = new Known(hash, current());
        known.set(slot, entry);
      }
      if (entry.hash == hash) {
        return entry.site;
      }
    }
    return null;
  }

  public static boolean isApplication(String className) {
    for (String prefix : PLUMBING) {
      if (className.startsWith(prefix)) {
        return false;
      }
    }
    return !className.contains("$$")
        && !className.contains("$Proxy")
        && !className.contains("Proxy$");
  }

  private static final class Known {
    final int hash;
    final @Nullable String site;

    Known(int hash, @Nullable String site) {
      this.hash = hash;
      this.site = site;
    }
  }
}
