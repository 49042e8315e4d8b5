package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.NetworkChannel;
import java.util.List;

/**
 * Learns the HTTP ports from the containers as they start, so that no port is ever guessed at or
 * probed. It uses reflection because no one container is a requirement of the plugin.
 */
final class ConnectorHook implements Hook {
  private final Agent agent;

  ConnectorHook(Agent agent) {
    this.agent = agent;
    if (agent.attachedLate()) {
      Shared.CONNECTORS.drive(agent);
    }
  }

  @Override
  public void after(Invocation invocation) throws ReflectiveOperationException, IOException {
    Object target = invocation.target();
    Shared.CONNECTORS.remove(target);
    if (invocation.thrown() != null) {
      return;
    }
    switch (invocation.method()) {
      case "startInternal":
        tomcat(target);
        break;
      case "doStart":
        jetty(target);
        break;
      case "start":
        undertow(target);
        break;
      default:
    }
  }

  private void tomcat(Object connector) throws ReflectiveOperationException {
    if (!String.valueOf(get(connector, "getProtocolHandlerClassName")).contains(".ajp.")) {
      Method property = connector.getClass().getMethod("getProperty", String.class);
      add(
          new Connector(
              connector,
              get(connector, "getService"),
              (InetAddress) property.invoke(connector, "address"),
              Math.max(0, (Integer) get(connector, "getLocalPort")),
              Boolean.TRUE.equals(property.invoke(connector, "SSLEnabled"))));
    }
  }

  private void jetty(Object connector) throws ReflectiveOperationException, IOException {
    List<?> protocols = (List<?>) get(connector, "getProtocols");
    if (protocols.contains("http/1.1")) {
      InetSocketAddress bound =
          (InetSocketAddress) ((NetworkChannel) get(connector, "getTransport")).getLocalAddress();
      add(
          new Connector(
              connector,
              get(connector, "getServer"),
              bound.getAddress(),
              bound.getPort(),
              protocols.contains("ssl")));
    }
  }

  private void undertow(Object server) throws ReflectiveOperationException {
    for (Object listener : (List<?>) get(server, "getListenerInfo")) {
      // The misspelling is Undertow's.
      String protocol = (String) get(listener, "getProtcol");
      InetSocketAddress bound = (InetSocketAddress) get(listener, "getAddress");
      if (protocol.startsWith("http")) {
        add(
            new Connector(
                server, server, bound.getAddress(), bound.getPort(), protocol.equals("https")));
      }
    }
  }

  private void add(Connector connector) {
    if (connector.address().getPort() > 0) {
      Shared.CONNECTORS.add(connector);
      Shared.CONNECTORS.drive(agent);
    }
  }

  private static Object get(Object target, String getter) throws ReflectiveOperationException {
    Method method = target.getClass().getMethod(getter);
    // The application's own subclass of a connector need not be public.
    method.setAccessible(true);
    return method.invoke(target);
  }
}
