package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;

/** Hooks the calls that read the clock, draw a random value or make a UUID. */
public final class AmbientPlugin implements Plugin {
  private static final String PACKAGE = "dev.repeater.plugin.ambient.";

  /** Infrastructure, whose draws are its own business: its time-outs and keys must stay real. */
  private static final String[] SPARED = {
    // The JDK's modules that the application's loader defines.
    "com.sun.tools.",
    "jdk.",
    "sun.",
    // Logging.
    "ch.qos.logback.",
    "net.logstash.logback.",
    "org.apache.commons.logging.",
    "org.apache.juli.",
    "org.apache.log4j.",
    "org.apache.logging.",
    "org.jboss.logging.",
    "org.jboss.logmanager.",
    "org.slf4j.",
    "org.tinylog.",
    // Metrics, tracing and other agents.
    "brave.",
    "co.elastic.apm.",
    "com.codahale.metrics.",
    "com.newrelic.",
    "datadog.",
    "io.micrometer.",
    "io.opentelemetry.",
    "io.prometheus.",
    "net.bytebuddy.",
    "org.HdrHistogram.",
    "org.apache.skywalking.",
    "org.jacoco.",
    "zipkin2.",
    // Service discovery.
    "com.netflix.appinfo.",
    "com.netflix.discovery.",
    // Pools.
    "com.alibaba.druid.",
    "com.mchange.",
    "com.zaxxer.hikari.",
    "io.agroal.",
    "org.apache.commons.dbcp",
    "org.apache.commons.pool",
    "org.apache.ibatis.datasource.",
    "org.vibur.",
    // JDBC drivers.
    "com.clickhouse.",
    "com.ibm.db2.",
    "com.microsoft.sqlserver.",
    "com.mysql.",
    "com.p6spy.",
    "net.sourceforge.jtds.",
    "oracle.jdbc.",
    "oracle.net.",
    "oracle.ucp.",
    "org.apache.derby.",
    "org.h2.",
    "org.hsqldb.",
    "org.mariadb.",
    "org.postgresql.",
    "org.sqlite.",
    // Servlet containers, and the loader of a Spring Boot jar.
    "io.undertow.",
    "org.apache.catalina.",
    "org.apache.coyote.",
    "org.apache.jasper.",
    "org.apache.tomcat.",
    "org.eclipse.jetty.",
    "org.glassfish.grizzly.",
    "org.springframework.boot.loader.",
    "org.xnio.",
    // TLS and transports.
    "io.netty.",
    "org.bouncycastle.crypto.tls.",
    "org.bouncycastle.jsse.",
    "org.bouncycastle.tls.",
    "org.conscrypt.",
    "org.wildfly.openssl.",
    // Clients, whose pools and time-outs need the real time when their host is allowed.
    "io.grpc.",
    "io.lettuce.",
    "okhttp3.internal.",
    "okio.",
    "org.apache.hc.",
    "org.apache.http.",
    "org.apache.kafka.clients.",
    "org.apache.kafka.common.",
    "reactor.netty.",
    "reactor.pool.",
    "redis.clients.",
  };

  @Override
  public String name() {
    return "ambient";
  }

  @Override
  public void declare(Declarations declarations) {
    declarations.spareCallers(SPARED);
    declareClock(declarations, PACKAGE + "ClockHook");
    declareRandom(declarations, PACKAGE + "RandomHook");
    Types uuid = Types.named("java.util.UUID");
    declarations.hookCalls(uuid, Methods.named("randomUUID"), PACKAGE + "RandomUuidHook");
    declarations.hookCalls(
        uuid, Methods.named("<init>").taking("long", "long"), PACKAGE + "TimeUuidHook");
  }

  private static void declareClock(Declarations declarations, String hook) {
    declarations.hookCalls(
        Types.named("java.lang.System"), Methods.named("currentTimeMillis"), hook);
    declarations.hookCalls(Types.named("java.util.Date"), Methods.named("<init>").taking(), hook);
    declarations.hookCalls(
        Types.named("java.util.Calendar", "java.util.GregorianCalendar"),
        Methods.named("getInstance", "<init>").where(types -> !types.contains("int")),
        hook);
    declarations.hookCalls(
        Types.named("java.time.Clock", "java.time.InstantSource"),
        Methods.named("instant", "millis"),
        hook);
    declarations.hookCalls(
        Types.named(
            "java.time.Instant",
            "java.time.LocalDate",
            "java.time.LocalDateTime",
            "java.time.LocalTime",
            "java.time.MonthDay",
            "java.time.OffsetDateTime",
            "java.time.OffsetTime",
            "java.time.Year",
            "java.time.YearMonth",
            "java.time.ZonedDateTime",
            "java.time.chrono.HijrahDate",
            "java.time.chrono.JapaneseDate",
            "java.time.chrono.MinguoDate",
            "java.time.chrono.ThaiBuddhistDate"),
        Methods.named("now"),
        hook);
  }

  private static void declareRandom(Declarations declarations, String hook) {
    declarations.hookCalls(
        Types.named("java.lang.Math", "java.lang.StrictMath"), Methods.named("random"), hook);
    declarations.hookCalls(
        Types.named(
            "java.security.SecureRandom",
            "java.util.Random",
            "java.util.SplittableRandom",
            "java.util.concurrent.ThreadLocalRandom",
            "java.util.random.RandomGenerator",
            "java.util.random.RandomGenerator$ArbitrarilyJumpableGenerator",
            "java.util.random.RandomGenerator$JumpableGenerator",
            "java.util.random.RandomGenerator$LeapableGenerator",
            "java.util.random.RandomGenerator$SplittableGenerator",
            "java.util.random.RandomGenerator$StreamableGenerator"),
        Methods.named(
            "nextBoolean",
            "nextBytes",
            "nextDouble",
            "nextExponential",
            "nextFloat",
            "nextGaussian",
            "nextInt",
            "nextLong",
            "generateSeed",
            "getSeed",
            "doubles",
            "ints",
            "longs"),
        hook);
    declarations.hookCalls(
        Types.named("java.math.BigInteger"),
        Methods.named("<init>").taking("int", "java.util.Random"),
        hook);
    declarations.hookCalls(
        Types.named("java.util.Collections"), Methods.named("shuffle"), PACKAGE + "ShuffleHook");
  }
}
