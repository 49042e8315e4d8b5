package dev.repeater.model.settings;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses hosts by name or address, such as {@code *.cdn.test} or {@code localhost:6379}. */
public final class HostPattern {
  private static final int ANY_PORT = -1;

  private final String host;
  private final int port;

  private HostPattern(String host, int port) {
    this.host = host;
    this.port = port;
  }

  public static HostPattern parse(String text) {
    Matcher parts =
        Pattern.compile("((?:\\*\\.)?[a-z0-9_][a-z0-9_.-]{0,252}|\\[[0-9a-f:.]{2,45}])(:\\d{1,5})?")
            .matcher(text.trim().toLowerCase(Locale.ROOT));
    if (parts.matches()) {
      int port = parts.group(2) == null ? ANY_PORT : Integer.parseInt(parts.group(2).substring(1));
      if (port != 0 && port < 65536) {
        return new HostPattern(parts.group(1), port);
      }
    }
    throw new SettingException(
        "'" + text + "' is not a host; write it as NAME, NAME:PORT, *.DOMAIN or [::1]:PORT");
  }

  /** Takes a name or an address, which for IPv6 is in brackets. */
  public boolean matches(String name, int port) {
    return (this.port == ANY_PORT || this.port == port)
        && Glob.matches(host, name.toLowerCase(Locale.ROOT));
  }

  @Override
  public String toString() {
    return port == ANY_PORT ? host : host + ":" + port;
  }
}
