package dev.repeater.model.link;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import dev.repeater.model.settings.SettingException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The binary form of what an agent is told to be, and of what it says that it is. */
final class StatusFormat {
  private StatusFormat() {}

  static void write(Heartbeat status, Output out) {
    out.text(status.state().name()).bool(status.ready()).unsigned(status.revision());
    out.text(status.sample()).text(status.region());
    writeAll(status.counts().entrySet(), out, one -> out.text(one.getKey()).signed(one.getValue()));
    writeAll(status.plugins().entrySet(), out, one -> out.text(one.getKey()).text(one.getValue()));
    writeTexts(status.troubles(), out);
    writeAll(
        status.reached(),
        out,
        reach -> {
          out.text(reach.reason().name()).text(reach.kind()).text(reach.target());
          out.optionalText(reach.site()).unsigned(reach.count());
        });
  }

  static Heartbeat readHeartbeat(Input in) {
    return Heartbeat.builder()
        .state(in.constant(Heartbeat.State.class))
        .ready(in.bool())
        .revision(in.unsigned())
        .sample(in.text())
        .region(in.text())
        .counts(readMap(in, Input::signed))
        .plugins(readMap(in, Input::text))
        .troubles(readAll(in, in::text))
        .reached(
            readAll(
                in,
                () ->
                    new Reach(
                        in.constant(Reach.Reason.class),
                        in.text(),
                        in.text(),
                        in.optionalText(),
                        in.unsigned())))
        .build();
  }

  static void write(Settings settings, Output out) {
    Sampling sample = settings.sample();
    out.unsigned(settings.revision()).bool(settings.frozen());
    out.optionalText(sample == null ? null : sample.toString());
    writeAll(
        settings.endpoints(),
        out,
        rule -> out.text(rule.pattern().toString()).text(rule.sampling().toString()));
    writeTexts(settings.include(), out);
    writeTexts(settings.exclude(), out);
    out.bool(settings.defaultExcludes());
    writeTexts(settings.allow(), out);
  }

  static Settings readSettings(Input in) {
    Supplier<EndpointPattern> pattern = () -> EndpointPattern.parse(in.text());
    try {
      return Settings.builder()
          .revision(in.unsigned())
          .frozen(in.bool())
          .sample(in.bool() ? Sampling.parse(in.text()) : null)
          .endpoints(readAll(in, () -> new EndpointRule(pattern.get(), Sampling.parse(in.text()))))
          .include(readAll(in, pattern))
          .exclude(readAll(in, pattern))
          .defaultExcludes(in.bool())
          .allow(readAll(in, () -> HostPattern.parse(in.text())))
          .build();
    } catch (SettingException e) {
      throw new FormatException("the app's settings are not understood: " + e.getMessage(), e);
    }
  }

  private static void writeTexts(Collection<?> items, Output out) {
    writeAll(items, out, item -> out.text(String.valueOf(item)));
  }

  private static <T> void writeAll(Collection<T> items, Output out, Consumer<T> write) {
    out.unsigned(items.size());
    items.forEach(write);
  }

  private static <T> List<T> readAll(Input in, Supplier<T> read) {
    List<T> items = new ArrayList<>();
    for (long left = in.unsigned(); left > 0; left--) {
      items.add(read.get());
    }
    return items;
  }

  private static <V> Map<String, V> readMap(Input in, Function<Input, V> value) {
    Map<String, V> map = new LinkedHashMap<>();
    for (long left = in.unsigned(); left > 0; left--) {
      map.put(in.text(), value.apply(in));
    }
    return map;
  }
}
