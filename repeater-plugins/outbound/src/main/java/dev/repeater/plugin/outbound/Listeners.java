package dev.repeater.plugin.outbound;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/** Knows the ports that connections are accepted on, which the JDK does not keep with a socket. */
final class Listeners {
  private static final String LISTENING = "0A";

  /** Listeners come first in the table, and a busy host has tens of thousands of rows after. */
  private static final int MOST_OTHER_ROWS = 500;

  private final Set<Integer> ports = ConcurrentHashMap.newKeySet();

  void accepting(int port) {
    ports.add(port);
  }

  /** Returns whether a connection that was not seen being dialled has been accepted. */
  boolean accepted(int localPort) {
    if (ports.contains(localPort)) {
      return true;
    }
    boolean listed = read(OutboundPlugin.SOCKET_TABLE);
    read(OutboundPlugin.SOCKET_TABLE + "6");
    // Without the table, an agent that came late must first see the server accept once.
    return ports.contains(localPort) || (!listed && ports.isEmpty());
  }

  private boolean read(String table) {
    try (BufferedReader rows =
        new BufferedReader(
            new InputStreamReader(new FileInputStream(table), StandardCharsets.US_ASCII))) {
      int others = 0;
      for (String row = rows.readLine();
          row != null && others < MOST_OTHER_ROWS;
          row = rows.readLine()) {
        StringTokenizer cells = new StringTokenizer(row);
        cells.nextToken();
        String local = cells.nextToken();
        cells.nextToken();
        if (cells.nextToken().equals(LISTENING)) {
          ports.add(Integer.parseInt(local.substring(local.indexOf(':') + 1), 16));
        } else {
          others++;
        }
      }
      return true;
    } catch (IOException noSuchTable) {
      return false;
    }
  }
}
