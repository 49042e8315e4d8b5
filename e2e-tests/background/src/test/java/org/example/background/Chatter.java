package org.example.background;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import com.codahale.metrics.MetricRegistry;
import com.codahale.metrics.graphite.Graphite;
import com.codahale.metrics.graphite.GraphiteReporter;
import com.ecwid.consul.v1.ConsulClient;
import com.ecwid.consul.v1.agent.model.NewService;
import io.micrometer.core.instrument.Clock;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.influx.InfluxConfig;
import io.micrometer.influx.InfluxMeterRegistry;
import io.micrometer.tracing.Tracer;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.actuate.jdbc.DataSourceHealthIndicator;
import org.springframework.cloud.client.discovery.DiscoveryClient;
import org.springframework.cloud.client.loadbalancer.LoadBalancerClient;
import org.springframework.cloud.commons.util.InetUtils;
import org.springframework.cloud.consul.discovery.ConsulDiscoveryClient;
import org.springframework.cloud.consul.discovery.ConsulDiscoveryProperties;
import org.springframework.cloud.consul.discovery.HeartbeatProperties;
import org.springframework.cloud.consul.serviceregistry.ConsulRegistration;
import org.springframework.cloud.consul.serviceregistry.ConsulServiceRegistry;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import zipkin2.Span;
import zipkin2.reporter.AsyncReporter;
import zipkin2.reporter.urlconnection.URLConnectionSender;

/** Has infrastructure do all of its work on a request's own thread. */
@RestController
class Chatter {
  private final URI stub;
  private final JdbcTemplate jdbc;
  private final MeterRegistry meters;
  private final Tracer tracer;
  private final LoadBalancerClient balancer;
  private final Gauge gauge;
  private final DiscoveryClient consul;
  private final ConsulServiceRegistry registry;
  private final ConsulRegistration registration;
  private final SdkTracerProvider spans;
  private final AsyncReporter<Span> zipkin;
  private final ch.qos.logback.classic.Logger logback =
      (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("shipped");
  private final org.apache.logging.log4j.core.Logger log4j =
      new LoggerContext("own").getLogger("shipped");
  private final Logger jul = Logger.getLogger("shipped-by-the-jdk");

  Chatter(
      @Value("${stub}") URI stub,
      JdbcTemplate jdbc,
      MeterRegistry meters,
      Tracer tracer,
      LoadBalancerClient balancer,
      InetUtils addresses) {
    this.stub = stub;
    this.jdbc = jdbc;
    this.meters = meters;
    this.tracer = tracer;
    this.balancer = balancer;
    gauge =
        Gauge.builder(
                "chores", () -> jdbc.queryForObject("select count(*) + 7 from chore", Long.class))
            .register(meters);
    var exporter =
        OtlpHttpSpanExporter.builder().setEndpoint(stub + "/otlp").setRetryPolicy(null).build();
    spans =
        SdkTracerProvider.builder().addSpanProcessor(SimpleSpanProcessor.create(exporter)).build();
    zipkin =
        AsyncReporter.builder(URLConnectionSender.create(stub + "/flushed"))
            .messageTimeout(0, TimeUnit.SECONDS)
            .build();

    ConsulClient client = new ConsulClient(stub.getHost(), stub.getPort());
    var properties = new ConsulDiscoveryProperties(addresses);
    NewService service = new NewService();
    service.setId("service");
    consul = new ConsulDiscoveryClient(client, properties);
    registry = new ConsulServiceRegistry(client, properties, null, new HeartbeatProperties());
    registration = new ConsulRegistration(service, properties);
    registry.register(registration);
    shipLogs();
  }

  @PreDestroy
  void deregister() {
    registry.deregister(registration);
  }

  @GetMapping("/chatter")
  String chatter() {
    Object lazy =
        new Object() {
          @Override
          public String toString() {
            return jdbc.queryForObject("select 'lazy'", String.class);
          }
        };
    logback.warn("{}", lazy);
    log4j.error("a line");
    jul.warning("a line");
    new InfluxMeterRegistry(influx(), Clock.SYSTEM).close();
    GraphiteReporter.forRegistry(new MetricRegistry())
        .build(new Graphite(stub.getHost(), stub.getPort()))
        .report();
    var span = spans.get("chatter").spanBuilder("step").startSpan();
    span.end();
    zipkin.report(Span.newBuilder().traceId("1").id("1").build());
    zipkin.flush();
    return String.join(
        " ",
        String.valueOf(gauge.value() >= 7),
        new DataSourceHealthIndicator(jdbc.getDataSource(), "select 'health'")
            .health()
            .getStatus()
            .getCode(),
        consul.getServices().toString(),
        String.valueOf(balancer.choose("nobody")),
        meters.timer("timed").record(() -> jdbc.queryForObject("select 'timed'", String.class)),
        tracer.currentSpan().context().traceId(),
        tracer.currentSpan().context().spanId(),
        span.getSpanContext().getTraceId());
  }

  private InfluxConfig influx() {
    return Map.of("influx.uri", stub + "/pushed")::get;
  }

  private void shipLogs() {
    AppenderBase<ILoggingEvent> toLogback =
        new AppenderBase<>() {
          @Override
          protected void append(ILoggingEvent event) {
            ship("logback", event.getFormattedMessage());
          }
        };
    toLogback.setContext(logback.getLoggerContext());
    toLogback.start();
    logback.addAppender(toLogback);

    AbstractAppender toLog4j =
        new AbstractAppender("shipper", null, null, true, Property.EMPTY_ARRAY) {
          @Override
          public void append(LogEvent event) {
            ship("log4j", event.getMessage().getFormattedMessage());
          }
        };
    toLog4j.start();
    log4j.addAppender(toLog4j);
    log4j.setLevel(Level.ERROR);

    jul.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord line) {
            ship("jul", line.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }

  private void ship(String source, String line) {
    try {
      stub.resolve("/logs/" + source + "?" + line.length() + "-" + UUID.randomUUID())
          .toURL()
          .openStream()
          .close();
    } catch (IOException e) {
      Service.did("lost a line of " + source);
    }
  }
}
