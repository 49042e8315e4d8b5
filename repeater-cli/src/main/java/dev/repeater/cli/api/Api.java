package dev.repeater.cli.api;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.repeater.cli.terminal.Failure;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls one server with one token, and turns whatever goes wrong into a {@link Failure}. */
public final class Api {
  private static final int PAGE_SIZE = 100;

  private final String server;
  private final String token;

  public Api(String server, String token) {
    this.server = server;
    this.token = token;
  }

  public Reply get(Target target) {
    return call("GET", target, null);
  }

  public Reply post(Target target, Object request) {
    return call("POST", target, Reply.encode(request));
  }

  /** Sends a body that is JSON already. */
  public Reply put(Target target, String json) {
    return call("PUT", target, json);
  }

  /** Posts for a caller that outlives a failure, and so has to tell one kind from another. */
  public Exchange exchange(Target target, Object request) throws IOException {
    return exchange("POST", target, Reply.encode(request));
  }

  public Reply delete(Target target) {
    return call("DELETE", target, null);
  }

  /** Joins the pages of a list until it has {@code limit} items or there are no more. */
  public Reply list(Target target, int limit) {
    JsonObject all = page(target, limit, null);
    while (all.get("next") instanceof JsonPrimitive next) {
      int missing = limit - all.getAsJsonArray("items").size();
      if (missing <= 0) {
        break;
      }
      JsonObject page = page(target, missing, next.getAsString());
      all.getAsJsonArray("items").addAll(page.getAsJsonArray("items"));
      all.add("next", page.get("next"));
    }
    return new Reply(all);
  }

  public String address(Target target) {
    return server + target;
  }

  private JsonObject page(Target target, int limit, @Nullable String after) {
    return get(target.with("limit", Math.min(limit, PAGE_SIZE)).with("after", after)).json();
  }

  private Reply call(String method, Target target, @Nullable String body) {
    Exchange exchange = send(method, target, body);
    int status = exchange.status();
    if (status == 204) {
      return new Reply(new JsonObject());
    }
    if (status == 401) {
      throw new Failure(
          "%s does not accept the token; set %s to the content of admin.token in its data folder"
              .formatted(server, Settings.TOKEN));
    }
    JsonObject json = parse(exchange.body());
    if (json != null && status / 100 == 2) {
      return new Reply(json);
    }
    Optional<String> why = detail(exchange);
    if (why.isPresent()) {
      throw new Failure(why.get());
    }
    if (status == 400) {
      throw new Failure("The server refused " + target + "; check the app's name and the id");
    }
    throw new Failure(
        "%s answered %s %s with status %s, and not as Repeater does; check %s"
            .formatted(server, method, target, status, Settings.SERVER));
  }

  private Exchange send(String method, Target target, @Nullable String body) {
    try {
      return exchange(method, target, body);
    } catch (IOException e) {
      String cause = e instanceof UnknownHostException ? "unknown host" : e.getMessage();
      throw new Failure(
          "No answer from %s (%s); start a server with 'repeater server', or set %s"
              .formatted(server, cause, Settings.SERVER),
          e);
    }
  }

  private Exchange exchange(String method, Target target, @Nullable String body)
      throws IOException {
    return Exchange.send(
        method, URI.create(address(target)), Map.of("Authorization", "Bearer " + token), body);
  }

  /** Returns the cause that the server gives for a refusal, if it is Repeater that answered. */
  public static Optional<String> detail(Exchange exchange) {
    JsonObject json = parse(exchange.body());
    return json != null && json.get("detail") instanceof JsonPrimitive why
        ? Optional.of(why.getAsString())
        : Optional.empty();
  }

  private static @Nullable JsonObject parse(String body) {
    try {
      return JsonParser.parseString(body) instanceof JsonObject json ? json : null;
    } catch (JsonParseException notJson) {
      return null;
    }
  }
}
