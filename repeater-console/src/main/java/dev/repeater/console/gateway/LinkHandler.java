package dev.repeater.console.gateway;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.console.app.Refusals;
import dev.repeater.console.login.Caller;
import dev.repeater.console.settings.AppSettings;
import dev.repeater.model.Names;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Recordings;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.metadata.RefusalStore;
import dev.repeater.storage.seal.Sealer;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.BinaryWebSocketHandler;

/** Answers what agents send. */
@Component
final class LinkHandler extends BinaryWebSocketHandler {
  private static final String LINK = "link";
  private static final int MAX_HEARTBEAT_BYTES = 256 << 10;

  private final Links links;
  private final Intake intake;
  private final MessageBus bus;
  private final Sealer sealer;
  private final AppSettings settings;
  private final Refusals refusals;
  private final Clock clock;

  LinkHandler(
      Links links,
      Intake intake,
      MessageBus bus,
      Sealer sealer,
      AppSettings settings,
      Refusals refusals,
      Clock clock) {
    this.settings = settings;
    this.refusals = refusals;
    this.links = links;
    this.intake = intake;
    this.bus = bus;
    this.sealer = sealer;
    this.clock = clock;
  }

  @Override
  public boolean supportsPartialMessages() {
    return true;
  }

  @Override
  public void afterConnectionEstablished(WebSocketSession session) {
    Caller caller = (Caller) Objects.requireNonNull(session.getPrincipal());
    Link link = new Link(new Wire(session), caller.getPrincipal(), clock.instant());
    session.getAttributes().put(LINK, link);
    links.opened(link);
  }

  @Override
  public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
    links.closed(link(session));
  }

  @Override
  protected void handleBinaryMessage(WebSocketSession session, BinaryMessage part)
      throws InterruptedException {
    Link link = link(session);
    if (!link.wire().isOpen()) {
      return;
    }
    link.heard(clock.instant());
    try {
      byte[] bytes = link.wire().receive(part);
      if (bytes != null) {
        handle(link, MessageFormat.decode(bytes), bytes);
      }
    } catch (FormatException e) {
      refuse(link, link.hello(), String.valueOf(e.getMessage()));
    }
  }

  private void handle(Link link, Message message, byte[] bytes) throws InterruptedException {
    Hello agent = link.hello();
    if (agent == null) {
      greet(link, message);
    } else if (message instanceof Heartbeat status && bytes.length <= MAX_HEARTBEAT_BYTES) {
      links.report(link, agent, status);
    } else if (message instanceof Heartbeat) {
      refuse(link, agent, "a heartbeat is larger than " + (MAX_HEARTBEAT_BYTES >> 10) + " KiB");
    } else if (message instanceof Recordings batch && agent.mode() == Mode.RECORD) {
      intake.accept(link, agent.app(), batch);
    } else if (message instanceof Outcomes && agent.mode() == Mode.REPLAY) {
      bus.publish(
          Topic.OUTCOMES, List.of(sealer.sealInTransit(agent.app(), agent.instance(), bytes)));
    } else {
      link.refuse(
          "an agent with mode=%s may not send %s"
              .formatted(Admission.name(agent.mode()), message.getClass().getSimpleName()));
    }
  }

  private void greet(Link link, Message message) {
    if (!(message instanceof Hello hello)) {
      link.refuse("a link must begin with a hello");
      return;
    }
    Optional<String> objection = Admission.objection(hello, link.token());
    if (objection.isPresent()) {
      refuse(link, hello, objection.get());
    } else {
      Settings current = settings.of(hello.app());
      links.admit(link, hello);
      link.welcome(current);
    }
  }

  private void refuse(Link link, @Nullable Hello hello, String reason) {
    String app = hello != null && Names.isValid(hello.app()) ? hello.app() : link.token().app();
    refusals.note(requireNonNullElse(app, RefusalStore.UNKNOWN_APP), link.wire().origin(), reason);
    link.refuse(reason);
  }

  private static Link link(WebSocketSession session) {
    return (Link) Objects.requireNonNull(session.getAttributes().get(LINK));
  }
}
