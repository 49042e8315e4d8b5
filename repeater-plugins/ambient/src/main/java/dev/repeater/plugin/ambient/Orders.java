package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Task;
import dev.repeater.model.value.Value;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The orders of one task's walks, as lists of fingerprints. Each is kept under a name made from its
 * content, so it is found again wherever the walk has moved to, and never for other elements.
 */
final class Orders {
  private static final String SOURCE = "order";

  /** Walks in a loop must not make a recording too large, or its request slow. */
  private static final int MOST_ELEMENTS = 50_000;

  private final Task task;
  private final Shared shared;

  private Orders(Task task, Shared shared) {
    this.task = task;
    this.shared = shared;
  }

  static Orders of(Task task) {
    return new Orders(task, task.session().state(Shared.class, session -> new Shared()));
  }

  /** Returns whether the recording has room for a walk of this size. */
  boolean admit(int size) {
    return shared.noted.get() < MOST_ELEMENTS && shared.noted.addAndGet(size) <= MOST_ELEMENTS;
  }

  void note(int[] prints) {
    task.drew(SOURCE, name(prints), Value.of(bytes(prints)));
  }

  /** Puts the elements in their recorded order, and returns whether that moved any. */
  boolean arrange(List<@Nullable Object> elements, int[] prints) {
    String name = name(prints);
    Value next = Draws.of(task).take(SOURCE, name);
    if (next != null) {
      shared.latest.put(name, next);
    }
    // A build that walks once more than was recorded gets the same order again.
    Value order = next != null ? next : shared.latest.get(name);
    if (order == null || Arrays.equals(order.bytes(), bytes(prints))) {
      return false;
    }
    Map<Integer, Deque<Integer>> places = new HashMap<>();
    for (int i = 0; i < prints.length; i++) {
      places.computeIfAbsent(prints[i], print -> new ArrayDeque<>(1)).add(i);
    }
    List<@Nullable Object> arranged = new ArrayList<>(prints.length);
    for (IntBuffer wanted = ByteBuffer.wrap(order.bytes()).asIntBuffer(); wanted.hasRemaining(); ) {
      Deque<Integer> alike = places.get(wanted.get());
      if (alike == null || alike.isEmpty()) {
        return false;
      }
      arranged.add(elements.get(alike.remove()));
    }
    Collections.copy(elements, arranged);
    return true;
  }

  private static String name(int[] prints) {
    long sum = 0;
    for (int print : prints) {
      sum += print;
    }
    return prints.length + ":" + Long.toHexString(sum);
  }

  private static byte[] bytes(int[] prints) {
    ByteBuffer bytes = ByteBuffer.allocate(prints.length * Integer.BYTES);
    bytes.asIntBuffer().put(prints);
    return bytes.array();
  }

  private static final class Shared {
    final AtomicInteger noted = new AtomicInteger();
    final Map<String, Value> latest = new ConcurrentHashMap<>();
  }
}
