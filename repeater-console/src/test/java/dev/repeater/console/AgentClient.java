package dev.repeater.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Recording;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Batch;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Recordings;
import dev.repeater.model.link.Settings;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The agent's end of the link, over a real WebSocket. */
public final class AgentClient implements AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final BlockingQueue<Message> received = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private volatile boolean closed;
  private long batches;

  /** Dials the server, and says nothing yet. */
  public AgentClient(URI server, String token) {
    socket =
        HTTP.newWebSocketBuilder()
            .header("Authorization", "Bearer " + token)
            .buildAsync(URI.create("ws://" + server.getAuthority() + Message.PATH), new Listener())
            .join();
  }

  public static Hello hello(String app, Mode mode, String build, String instance) {
    return new Hello(app, "test", build, instance, mode, "test-host", 4242, "17.0.1", "0.1");
  }

  public static byte[] pack(List<Recording> recordings) {
    try (Batch batch = new Batch()) {
      recordings.forEach(batch::add);
      return batch.pack();
    }
  }

  /** Says hello, then that it is ready, and waits until the server has heard both. */
  public AgentClient join(Hello hello) {
    send(hello).expect(Settings.class);
    send(Heartbeat.builder().ready(true).build()).expect(Ack.class);
    return this;
  }

  /** Sends one batch, and waits for its acknowledgement. */
  public void store(List<Recording> recordings) {
    send(new Recordings(++batches, pack(recordings)));
    assertThat(expect(Ack.class).batch()).isEqualTo(batches);
  }

  public AgentClient send(Message message) {
    return send(MessageFormat.encode(message));
  }

  public synchronized AgentClient send(byte[] message) {
    socket.sendBinary(ByteBuffer.wrap(message), true).join();
    return this;
  }

  /** Waits for the next message, which must be of this type. */
  public <M extends Message> M expect(Class<M> type) {
    try {
      Message message = received.poll(2, TimeUnit.MINUTES);
      assertThat(message).isInstanceOf(type);
      return type.cast(message);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The messages that have arrived and have not been taken. */
  public BlockingQueue<Message> received() {
    return received;
  }

  public boolean closedByServer() {
    return closed;
  }

  /** Drops the connection without a goodbye, as a killed process does. */
  @Override
  public void close() {
    socket.abort();
  }

  private final class Listener implements WebSocket.Listener {
    private final ByteArrayOutputStream partial = new ByteArrayOutputStream();

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
      byte[] part = new byte[data.remaining()];
      data.get(part);
      partial.writeBytes(part);
      if (last) {
        received.add(MessageFormat.decode(partial.toByteArray()));
        partial.reset();
      }
      from.request(1);
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      closed = true;
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      closed = true;
    }
  }
}
