package dev.repeater.replay.engine;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;

/** What makes two reads identical. */
record Read(String kind, String operation, Payload request) {
  static Read of(Call call) {
    return new Read(call.kind(), call.operation(), call.request());
  }
}
