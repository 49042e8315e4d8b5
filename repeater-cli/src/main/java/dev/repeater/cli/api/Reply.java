package dev.repeater.cli.api;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;

/** What the server answered: printed whole for {@code --json}, and read into records otherwise. */
public record Reply(JsonObject json) {
  private static final Gson GSON = new Gson();

  public <T> T as(Class<T> type) {
    return GSON.fromJson(json, type);
  }

  public <T> List<T> items(Class<T> type) {
    List<JsonElement> items = json.getAsJsonArray("items").asList();
    return items.stream().map(item -> GSON.fromJson(item, type)).toList();
  }

  public static String encode(Object request) {
    return GSON.toJson(request);
  }
}
