package dev.repeater.console.gateway;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Output;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketSession;

/** Whole messages over one WebSocket. Any thread may send; one at a time receives. */
final class Wire {
  private static final Logger log = LoggerFactory.getLogger(Wire.class);

  private final WebSocketSession session;
  private Output partial = new Output();

  Wire(WebSocketSession session) {
    this.session = session;
  }

  /**
   * Returns the message that this part completes, if any. The container would buffer whole messages
   * only by allocating the largest possible one for every connection.
   */
  byte @Nullable [] receive(BinaryMessage part) {
    ByteBuffer payload = part.getPayload();
    if (payload.remaining() > Message.MAX_BYTES - partial.size()) {
      partial = new Output();
      throw new FormatException("a message is larger than " + (Message.MAX_BYTES >> 20) + " MiB");
    }
    byte[] bytes = new byte[payload.remaining()];
    payload.get(bytes);
    if (part.isLast() && partial.size() == 0) {
      return bytes;
    }
    partial.write(bytes, 0, bytes.length);
    if (!part.isLast()) {
      return null;
    }
    byte[] whole = partial.toByteArray();
    partial = new Output();
    return whole;
  }

  void send(Message message) {
    send(MessageFormat.encode(message));
  }

  /** A failure closes the link, from which the agent recovers by dialling again. */
  synchronized void send(byte[] message) {
    try {
      session.sendMessage(new BinaryMessage(message));
    } catch (IOException | IllegalStateException e) {
      close(CloseStatus.SESSION_NOT_RELIABLE);
    }
  }

  String origin() {
    InetSocketAddress address = session.getRemoteAddress();
    return address == null ? "an unknown address" : address.getHostString();
  }

  boolean isOpen() {
    return session.isOpen();
  }

  void close(CloseStatus status) {
    try {
      session.close(status);
    } catch (IOException e) {
      log.debug("A link was already broken when it was closed", e);
    }
  }
}
