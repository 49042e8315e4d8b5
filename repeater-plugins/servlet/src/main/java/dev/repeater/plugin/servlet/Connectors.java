package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** This JVM's HTTP connectors, in the order that they started. */
final class Connectors {
  /** How long after the first port opened the rest of a start-up is waited for. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  private final AtomicInteger starting = new AtomicInteger();
  private volatile List<List<Connector>> servers = Collections.emptyList();
  private volatile long openedAt;
  private boolean driven;

  /** Offers the driver to a replaying agent, once. */
  synchronized void drive(Agent agent) {
    if (agent.replaying() && !driven) {
      driven = true;
      agent.drive(ServletPlugin.KIND, new LoopbackDriver(agent, this));
    }
  }

  synchronized void add(Connector connector) {
    List<Connector> all = all();
    if (all.isEmpty()) {
      openedAt = System.nanoTime();
    }
    all.add(connector);
    group(all);
  }

  synchronized void remove(Object owner) {
    List<Connector> all = all();
    all.removeIf(connector -> connector.owner() == owner);
    group(all);
  }

  /** Counts the start-ups under way that go on after the ports have opened. */
  void starting(int change) {
    starting.addAndGet(change);
  }

  boolean started() {
    return !servers.isEmpty() && (starting.get() == 0 || System.nanoTime() - openedAt > PATIENCE);
  }

  /** Returns whether no container has told a port, and none is about to. */
  boolean untold() {
    return servers.isEmpty() && starting.get() == 0;
  }

  /** Returns the position of the server that has this port, which holds when ports differ. */
  int serverOf(int port) {
    List<List<Connector>> now = servers;
    for (int i = 1; i < now.size(); i++) {
      for (Connector connector : now.get(i)) {
        if (connector.address().getPort() == port) {
          return i;
        }
      }
    }
    return 0;
  }

  @Nullable Connector onPort(int port) {
    return all().stream().filter(each -> each.address().getPort() == port).findAny().orElse(null);
  }

  /** Returns the connector most like the recorded one, or null if there is none. */
  @Nullable Connector like(RecordedRequest recorded) {
    List<List<Connector>> now = servers;
    if (now.isEmpty()) {
      return null;
    }
    int server = recorded.keptNumber("server", 0);
    boolean secure = recorded.kept("secure").equals(Value.TRUE);
    int port = recorded.keptNumber("localPort", 0);
    return Collections.min(
        now.get(server < now.size() ? server : 0),
        Comparator.comparing((Connector each) -> each.address().getPort() != port)
            .thenComparing(each -> each.tls() != secure));
  }

  List<Connector> all() {
    List<Connector> all = new ArrayList<>();
    servers.forEach(all::addAll);
    return all;
  }

  private void group(List<Connector> all) {
    Map<Object, List<Connector>> groups = new LinkedHashMap<>();
    for (Connector connector : all) {
      groups.computeIfAbsent(connector.server(), server -> new ArrayList<>()).add(connector);
    }
    servers = new ArrayList<>(groups.values());
  }
}
