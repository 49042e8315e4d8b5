package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Notes the order of a walk, and in a replay walks the same elements in that order. No collection
 * is changed, and a recorded walk is left as it is.
 */
final class OrderHook implements Hook {
  private static final int LARGEST = 5_000;

  private final Agent agent;
  private final Fingerprints fingerprints = new Fingerprints();

  OrderHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    Object target = call.target();
    // A subclass's own methods may have effects, such as loading its elements.
    if (target instanceof LinkedHashSet || target.getClass().getClassLoader() != null) {
      return false;
    }
    Collection<?> walked =
        target instanceof Map ? ((Map<?, ?>) target).entrySet() : (Collection<?>) target;
    List<@Nullable Object> elements = elementsIfByChance(walked);
    if (elements == null) {
      return false;
    }
    Orders orders = Orders.of(call.task());
    if (!agent.replaying()) {
      if (orders.admit(elements.size())) {
        orders.note(fingerprints.of(elements));
      }
    } else if (orders.arrange(elements, fingerprints.of(elements))) {
      walk(call, walked, elements);
    }
    return false;
  }

  /** Judges by the first element, since nearly every walk is over text and must stay cheap. */
  private static @Nullable List<@Nullable Object> elementsIfByChance(Collection<?> walked) {
    int size = walked.size();
    if (size < 2 || size > LARGEST) {
      return null;
    }
    try {
      Iterator<?> all = walked.iterator();
      Object first = all.next();
      Object key = Fingerprints.key(first);
      if (!(key instanceof Enum
          || (key != null && key.getClass().getClassLoader() != null)
          || walked.getClass().getName().startsWith("java.util.Immutable"))) {
        return null;
      }
      List<@Nullable Object> elements = new ArrayList<>(size);
      elements.add(first);
      all.forEachRemaining(elements::add);
      return elements;
    } catch (ConcurrentModificationException | NoSuchElementException changedMeanwhile) {
      return null;
    }
  }

  @SuppressWarnings("unchecked") // An action takes whatever its collection holds.
  private void walk(Invocation call, Collection<?> walked, List<@Nullable Object> ordered) {
    Object argument = call.argumentCount() == 0 ? null : call.argument(0);
    if (call.argumentCount() > 0 && argument == null) {
      return;
    }
    Iterator<@Nullable Object> next = ordered.iterator();
    // An action is run by the real walk: inside this hook, its own calls would not be mocked.
    if (argument instanceof Object[]) {
      call.returns(ordered.toArray((Object[]) argument));
    } else if (call.target() instanceof Map) {
      BiConsumer<Object, Object> action = (BiConsumer<Object, Object>) argument;
      BiConsumer<Object, Object> inOrder =
          (key, value) -> {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(next.next());
            Objects.requireNonNull(action).accept(entry.getKey(), entry.getValue());
          };
      call.setArgument(0, inOrder);
    } else if (argument != null) {
      Consumer<@Nullable Object> action = (Consumer<@Nullable Object>) argument;
      call.setArgument(0, (Consumer<Object>) any -> action.accept(next.next()));
    } else if (call.method().equals("toArray")) {
      call.returns(ordered.toArray());
    } else if (call.method().equals("spliterator")) {
      call.returns(Spliterators.spliterator(ordered.toArray(), Spliterator.DISTINCT));
    } else {
      call.returns(new Reordered(walked, next));
    }
  }

  private final class Reordered implements Iterator<@Nullable Object> {
    private final Collection<?> walked;
    private final Iterator<@Nullable Object> ordered;

    /** Keeps step until something is removed, so that a change during the walk still throws. */
    private @Nullable Iterator<?> real;

    private @Nullable Object last;

    Reordered(Collection<?> walked, Iterator<@Nullable Object> ordered) {
      this.walked = walked;
      this.ordered = ordered;
      real = walked.iterator();
    }

    @Override
    public boolean hasNext() {
      return ordered.hasNext();
    }

    @Override
    public @Nullable Object next() {
      if (real != null) {
        real.next();
      }
      last = ordered.next();
      return last;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An element's hash may have changed since it was added.
    public void remove() {
      ordered.remove();
      real = null;
      // This walk is not one of the application's, and must not use up a recorded order.
      Task task = agent.enter(null);
      try {
        walked.removeIf(element -> element == last);
      } finally {
        agent.enter(task);
      }
    }
  }
}
