package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.Call;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A recorded request, as a replay reads it. */
final class RecordedRequest {
  private final Value tree;

  RecordedRequest(Call entry) {
    tree = entry.request().tree();
  }

  Value tree() {
    return tree;
  }

  /** Returns a field that was kept for replay alone; an imported request has none. */
  Value kept(String name) {
    return tree.get("replay").get(name);
  }

  int keptNumber(String name, int otherwise) {
    return kept(name).isNull() ? otherwise : kept(name).number().intValue();
  }

  /** Returns whether the body may go on after the bytes that were recorded. */
  boolean partial() {
    return kept("partial").equals(Value.TRUE);
  }

  boolean askedParameters() {
    return kept("askedParameters").equals(Value.TRUE);
  }

  /** Returns whether the body was recorded as fields, not as bytes. */
  boolean parsed() {
    return !tree.get("form").isNull() || !tree.get("parts").isNull();
  }

  /** Returns the headers' names as the application saw them. */
  List<String> headerNames() {
    List<String> names = new ArrayList<>();
    if (!tree.get("headers").isNull()) {
      names.addAll(tree.get("headers").fields().keySet());
    }
    for (String spelling : texts(kept("spellings"))) {
      Collections.replaceAll(names, spelling.toLowerCase(Locale.ROOT), spelling);
    }
    return names;
  }

  List<String> headers(String name) {
    return texts(tree.get("headers").get(name.toLowerCase(Locale.ROOT)));
  }

  @Nullable String header(String name) {
    Value values = tree.get("headers").get(name.toLowerCase(Locale.ROOT));
    return values.isNull() || values.items().isEmpty() ? null : values.items().get(0).text();
  }

  /** Returns the host and port that the client addressed, or null if they were not recorded. */
  @Nullable String authority() {
    if (kept("host").isNull() || kept("scheme").isNull()) {
      return null;
    }
    String host = kept("host").text();
    String bracketed = host.contains(":") && !host.startsWith("[") ? '[' + host + ']' : host;
    int usual = kept("scheme").text().equals("https") ? 443 : 80;
    int port = keptNumber("port", usual);
    return port == usual ? bracketed : bracketed + ':' + port;
  }

  byte[] body() throws IOException {
    Charset charset = kept("charset").isNull() ? UTF_8 : Charset.forName(kept("charset").text());
    if (!tree.get("form").isNull()) {
      return Forms.rebuild(tree.get("form"), charset);
    }
    if (!tree.get("parts").isNull()) {
      return Parts.rebuild(tree.get("parts"), header("content-type"), charset);
    }
    return tree.get("body").isNull() ? new byte[0] : tree.get("body").bytes();
  }

  private static List<String> texts(Value list) {
    List<String> texts = new ArrayList<>();
    if (!list.isNull()) {
      list.items().forEach(item -> texts.add(item.text()));
    }
    return texts;
  }
}
