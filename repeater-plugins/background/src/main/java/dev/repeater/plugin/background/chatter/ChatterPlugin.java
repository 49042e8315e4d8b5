package dev.repeater.plugin.background.chatter;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/**
 * Hooks the places where infrastructure starts work of its own. Wrappers that have the
 * application's call inside them, such as a timer or a tracing data source, are not among them.
 */
public final class ChatterPlugin implements Plugin {
  private static final String CHATTER = "dev.repeater.plugin.background.chatter.ChatterHook";
  private static final String TRACE_ID = "dev.repeater.plugin.background.chatter.TraceIdHook";

  @Override
  public String name() {
    return "chatter";
  }

  @Override
  public void declare(Declarations hooks) {
    // A replay's lookups need vouching for on any thread, and inside another plugin's call too.
    When when = hooks.replaying() ? When.ALWAYS : When.IN_TASK;
    discovery(hooks, when);
    metrics(hooks, when);
    tracing(hooks, when);
    logging(hooks, when);
  }

  private static void discovery(Declarations hooks, When when) {
    hooks.hook(
        when,
        Types.subtypesOf("org.springframework.cloud.client.discovery.DiscoveryClient"),
        Methods.named("getInstances", "getServices", "probe"),
        CHATTER);
    hooks.hook(
        when,
        Types.named(
            "com.netflix.discovery.DiscoveryClient",
            "org.springframework.cloud.consul.discovery.ConsulCatalogWatch",
            "org.springframework.cloud.loadbalancer.blocking.client.BlockingLoadBalancerClient"),
        Methods.named("fetchRegistry", "catalogServicesWatch", "choose"),
        CHATTER);
    hooks.hook(
        when,
        Types.subtypesOf(
            "org.springframework.boot.actuate.health.HealthIndicator",
            "org.springframework.boot.health.contributor.HealthIndicator"),
        Methods.named("health", "getHealth"),
        CHATTER);
  }

  private static void metrics(Declarations hooks, When when) {
    hooks.hook(
        when,
        Types.subtypesOf(
            "io.micrometer.core.instrument.Gauge",
            "io.micrometer.core.instrument.FunctionCounter",
            "io.micrometer.core.instrument.FunctionTimer",
            "io.micrometer.core.instrument.push.PushMeterRegistry",
            "com.codahale.metrics.ScheduledReporter"),
        Methods.named("value", "count", "totalTime", "publish", "report"),
        CHATTER);
  }

  private static void tracing(Declarations hooks, When when) {
    hooks.hook(
        when,
        Types.subtypesOf(
            "io.opentelemetry.sdk.trace.SpanProcessor",
            "io.opentelemetry.sdk.trace.export.SpanExporter",
            "io.opentelemetry.sdk.metrics.export.MetricReader",
            "io.opentelemetry.sdk.metrics.export.MetricExporter",
            "io.opentelemetry.sdk.logs.export.LogRecordExporter"),
        Methods.named("onEnd", "export", "forceFlush"),
        CHATTER);
    hooks.hook(
        when,
        Types.named(
            "brave.internal.handler.NoopAwareSpanHandler",
            "zipkin2.reporter.AsyncReporter$BoundedAsyncReporter",
            "zipkin2.reporter.internal.AsyncReporter$BoundedAsyncReporter"),
        Methods.named("end", "report", "flush"),
        CHATTER);
    hooks.hook(
        When.IN_TASK,
        Types.named(
            "brave.propagation.TraceContext",
            "io.opentelemetry.api.internal.AutoValue_ImmutableSpanContext",
            "io.opentelemetry.javaagent.shaded.io.opentelemetry.api.internal"
                + ".AutoValue_ImmutableSpanContext"),
        Methods.named("traceIdString", "spanIdString", "getTraceId", "getSpanId"),
        TRACE_ID);
  }

  private static void logging(Declarations hooks, When when) {
    hooks.hook(
        when,
        Types.named(
            "ch.qos.logback.core.spi.AppenderAttachableImpl",
            "org.apache.logging.log4j.core.config.AppenderControl"),
        Methods.named("appendLoopOnAppenders", "callAppender"),
        CHATTER);
    hooks.hook(
        when,
        Types.subtypesOf("java.util.logging.Handler"),
        Methods.named("publish").taking("java.util.logging.LogRecord"),
        CHATTER);
    hooks.hook(
        hooks.replaying() ? When.ALWAYS : When.ANY_SESSION,
        Types.named(
            "org.slf4j.helpers.MessageFormatter",
            "org.apache.logging.log4j.message.ParameterFormatter"),
        Methods.named(ChatterHook.SLF4J_ARGUMENT, ChatterHook.LOG4J_ARGUMENT),
        CHATTER);
  }
}
