package dev.repeater.console.host;

import dev.repeater.console.api.Refuse;
import dev.repeater.console.app.Apps;
import dev.repeater.console.text.Lines;
import dev.repeater.model.Names;
import dev.repeater.storage.metadata.Host;
import dev.repeater.storage.metadata.Token;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a host sends every few seconds.
 *
 * @param session unique to the host's process
 * @param results of the orders that it has carried out since its last answered poll
 * @param leaving set by a host that is stopping
 */
record Poll(
    @Nullable String name,
    @Nullable String session,
    @Nullable List<@Nullable Jvm> jvms,
    @Nullable List<@Nullable Result> results,
    @Nullable Boolean leaving) {
  private static final int MAX_JVMS = 500;

  record Jvm(
      @Nullable Long pid,
      @Nullable Instant startedAt,
      @Nullable String main,
      @Nullable String app,
      @Nullable Boolean attached) {}

  /** With no error, the order was carried out. */
  record Result(@Nullable String id, @Nullable String error) {}

  /** Returns the host that this describes, or fails with a 400. */
  Host host(Token token, Instant now) {
    if (name == null || !Names.isValid(name)) {
      throw Refuse.invalid("A host needs a name of " + Names.RULE + "; give it one with --name.");
    } else if (session == null || !Names.isValid(session) || jvms == null) {
      throw Refuse.invalid("A poll needs a 'session' and 'jvms'.");
    } else if (jvms.size() > MAX_JVMS || (results != null && results.size() > MAX_JVMS)) {
      throw Refuse.invalid("A host may list at most %d JVMs.".formatted(MAX_JVMS));
    }
    List<Host.Jvm> listed = new ArrayList<>();
    jvms.forEach(jvm -> listed.add(checked(jvm)));
    return new Host(name, token.id() + "/" + session, new Host.Inventory(listed), now);
  }

  private static Host.Jvm checked(@Nullable Jvm jvm) {
    if (jvm == null || jvm.pid() == null || jvm.startedAt() == null || jvm.main() == null) {
      throw Refuse.invalid("A JVM needs a 'pid', a 'startedAt' and a 'main'.");
    }
    String app = jvm.app();
    return new Host.Jvm(
        jvm.pid(),
        jvm.startedAt().truncatedTo(ChronoUnit.MILLIS),
        Lines.untrusted(jvm.main()),
        app == null ? null : Apps.requireName(app),
        jvm.attached());
  }
}
