package dev.repeater.cli.host;

import dev.repeater.cli.jvm.Attacher;
import dev.repeater.cli.jvm.LocalJvm;
import dev.repeater.cli.jvm.LocalJvms;
import dev.repeater.cli.terminal.Failure;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the console's orders, as far as the allow-list lets it. Nothing in one is trusted.
 */
record Mounter(AllowList allowed, Attacher attacher, String server, boolean plaintext) {
  /** All that the console can say. The app only has to agree with the allow-list's. */
  record Order(
      String id, String action, long pid, String startedAt, String app, @Nullable String token) {}

  /** With no error, the order was carried out. */
  record Result(String id, @Nullable String error) {}

  /** Returns what was done, or throws a {@link Failure} with the reason that it was not. */
  String carryOut(Order order) throws InterruptedException {
    LocalJvm jvm = LocalJvms.find(order.pid());
    if (!startOf(jvm).equals(order.startedAt())) {
      throw new Failure("JVM " + jvm.pid() + " has ended, and another has its id");
    }
    String app =
        allowed
            .app(jvm.main())
            .filter(own -> own.equals(order.app()))
            .orElseThrow(
                () ->
                    new Failure(
                        "JVM %s (%s) is not on this host's allow-list for that app"
                            .formatted(jvm.pid(), jvm.main())));
    if ("detach".equals(order.action())) {
      attacher.detachUnlessReplaying(jvm);
      return "Detached from JVM %s (%s).".formatted(jvm.pid(), jvm.main());
    }
    String token = order.token();
    if (!"attach".equals(order.action()) || token == null || !token.matches("\\w{1,100}")) {
      throw new Failure(
          "The order is not understood; upgrade the older of the host and the server");
    }
    String link =
        attacher.attach(
            jvm,
            "app=" + app + ",mode=record" + (plaintext ? ",plaintext=true" : ""),
            server,
            token);
    return "Attached to JVM %s (%s) as %s: %s".formatted(jvm.pid(), jvm.main(), app, link);
  }

  static String startOf(LocalJvm jvm) {
    return jvm.started().truncatedTo(ChronoUnit.MILLIS).toString();
  }
}
