package dev.repeater.agent.core.plugin;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The cells by which the application's classes and objects hold the agent's, until it leaves. */
public final class Holdings {
  private final Set<AtomicReference<?>> cells = Collections.newSetFromMap(new WeakHashMap<>());
  private boolean released;

  public synchronized <T> AtomicReference<@Nullable T> hold(T value) {
    AtomicReference<@Nullable T> cell = new AtomicReference<>(released ? null : value);
    cells.add(cell);
    return cell;
  }

  public synchronized void release() {
    released = true;
    for (AtomicReference<?> cell : cells) {
      cell.set(null);
    }
  }
}
