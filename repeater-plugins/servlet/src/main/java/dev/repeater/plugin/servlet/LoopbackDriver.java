package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Driver;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Problem;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Sends recorded requests to this JVM's own connector. */
final class LoopbackDriver implements Driver {
  static final String TICKET = "x-repeater-ticket";
  static final String REFUSED = "x-repeater-refused";

  private static final int UNSET = 0;

  private final Agent agent;
  private final Connectors connectors;
  private final int port;

  /** The port of the option, for a container that does not tell its own. */
  private final @Nullable Connector named;

  LoopbackDriver(Agent agent, Connectors connectors) {
    this.agent = agent;
    this.connectors = connectors;
    String option = agent.option("port");
    port = option == null ? UNSET : Integer.parseInt(option);
    named = port > 0 ? new Connector(this, this, null, port, false) : null;
  }

  @Override
  public boolean ready() {
    if (named != null && connectors.untold()) {
      return accepts(named);
    }
    if (!connectors.started()) {
      return false;
    }
    if (port != UNSET && connectors.onPort(port) == null) {
      agent.warn("waiting for port " + port + ", which is not an HTTP port of this JVM yet");
      return false;
    }
    return true;
  }

  @Override
  public void deliver(Call entry, String ticket, long timeoutMillis) throws IOException {
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMillis);
    RecordedRequest recorded = new RecordedRequest(entry);
    WireRequest request = WireRequest.replaying(recorded, ticket);
    int status = send(choose(recorded), recorded, request, deadline);
    Task unclaimed = agent.claim(ticket);
    if (unclaimed != null) {
      String detail = "the container answered " + status + " before any filter or servlet ran";
      unclaimed.session().problem(Problem.Kind.NOT_DELIVERED, detail);
      unclaimed.end();
    }
  }

  @Override
  public void close() {
    List<Connector> all = connectors.all();
    if (named != null) {
      all.add(named);
    }
    for (Connector connector : all) {
      for (Connection connection : connector.idle()) {
        try {
          connection.close();
        } catch (IOException ignored) {
          // The container has closed it already.
        }
      }
    }
  }

  private Connector choose(RecordedRequest recorded) throws IOException {
    Connector connector;
    if (named != null && connectors.untold()) {
      connector = named;
    } else if (named != null && recorded.keptNumber("server", 0) == 0) {
      connector = connectors.onPort(port);
    } else {
      connector = connectors.like(recorded);
    }
    if (connector == null) {
      throw new IOException("the application's HTTP port is closed");
    }
    return connector;
  }

  private int send(
      Connector connector, RecordedRequest recorded, WireRequest request, long deadline)
      throws IOException {
    Connection idle = connector.idle().poll();
    if (idle != null) {
      try {
        return send(connector, idle, request, deadline);
      } catch (SocketTimeoutException e) {
        throw e;
      } catch (IOException closedWhileIdle) {
        // Sending twice is safe, because a ticket is good for one request.
      }
    }
    Connection fresh = new Connection(connector, deadline);
    if (connector == named) {
      verify(fresh, recorded, deadline);
    }
    return send(connector, fresh, request, deadline);
  }

  private static int send(
      Connector connector, Connection connection, WireRequest request, long deadline)
      throws IOException {
    try {
      return connection.send(request, deadline);
    } finally {
      if (connection.reusable()) {
        connector.idle().add(connection);
      } else {
        connection.close();
      }
    }
  }

  /** A port that only a person vouches for could be another process's, which would not mock. */
  private static void verify(Connection connection, RecordedRequest recorded, long deadline)
      throws IOException {
    boolean ours = false;
    try {
      connection.send(WireRequest.probing(recorded), deadline);
      ours = connection.refused();
    } finally {
      if (!ours) {
        connection.close();
      }
    }
    if (!ours) {
      throw new IOException("no replaying application serves the recorded path there");
    }
  }

  private static boolean accepts(Connector connector) {
    try {
      new Connection(connector, System.nanoTime() + TimeUnit.SECONDS.toNanos(1)).close();
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
