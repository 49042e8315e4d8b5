package dev.repeater.console.gateway;

import dev.repeater.model.link.Message;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;

/** Opens the link's route, passes commands on to agents, and stops before the web server does. */
@Configuration(proxyBeanMethods = false)
@EnableWebSocket
@EnableScheduling
class Gateway implements WebSocketConfigurer, SmartLifecycle {
  private final LinkHandler handler;
  private final Links links;
  private final Intake intake;
  private final MessageBus bus;
  private final Sealer sealer;
  private final Clock clock;
  private volatile MessageBus.@Nullable Subscription commands;

  Gateway(
      LinkHandler handler, Links links, Intake intake, MessageBus bus, Sealer sealer, Clock clock) {
    this.handler = handler;
    this.links = links;
    this.intake = intake;
    this.bus = bus;
    this.sealer = sealer;
    this.clock = clock;
  }

  /** Only a bearer token opens the link, so an origin that a proxy has changed is no danger. */
  @Override
  public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
    registry.addHandler(handler, Message.PATH).setAllowedOrigins("*");
  }

  @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
  void sweep() {
    links.sweep(clock.instant());
  }

  private void forward(List<Sealed> messages) {
    for (Sealed command : messages) {
      links
          .find(command.app(), command.id(), Mode.REPLAY)
          .ifPresent(link -> link.wire().send(sealer.open(command)));
    }
  }

  @Override
  public void start() {
    commands = bus.subscribe(Topic.COMMANDS, this::forward);
  }

  @Override
  public void stop() {
    try {
      intake.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    links.closeAll();
    if (commands != null) {
      commands.close();
      commands = null;
    }
  }

  @Override
  public boolean isRunning() {
    return commands != null;
  }
}
