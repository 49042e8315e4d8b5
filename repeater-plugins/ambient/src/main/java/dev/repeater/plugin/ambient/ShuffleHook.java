package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.value.Value;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * {@link Collections#shuffle}. The real call shuffles the list's positions, which takes the same
 * numbers from its generator and gives an order that can be recorded whatever the elements are.
 */
final class ShuffleHook implements Hook {
  @Override
  public boolean before(Invocation call) {
    List<?> list = (List<?>) call.argument(0);
    if (list != null) {
      Positions positions = new Positions(list);
      call.setArgument(0, positions);
      call.keep(positions);
    }
    return true;
  }

  @Override
  public void after(Invocation call) {
    Positions positions = (Positions) call.kept();
    if (positions == null || call.thrown() != null || positions.order.size() < 2) {
      return;
    }
    int size = positions.order.size();
    Value order =
        Draws.of(call.task())
            .draw(
                "shuffle",
                call.callSite(),
                Value.list(positions.order),
                recorded -> recorded.items().size() == size,
                random -> {
                  List<Value> other = inOrder(size);
                  Collections.shuffle(other, random);
                  return Value.list(other);
                });
    try {
      reorder(positions.list, order.items());
    } catch (RuntimeException refusedByTheList) {
      call.fails(refusedByTheList);
    }
  }

  private static <T> void reorder(List<T> list, List<Value> order) {
    List<T> before = new ArrayList<>(list);
    // As the JDK does: some lists, such as copy-on-write ones, cannot be set through an iterator.
    ListIterator<T> cursor = list instanceof RandomAccess ? null : list.listIterator();
    for (int i = 0; i < order.size(); i++) {
      T element = before.get(order.get(i).number().intValue());
      if (cursor == null || order.size() < 5) {
        list.set(i, element);
      } else {
        cursor.next();
        cursor.set(element);
      }
    }
  }

  private static List<Value> inOrder(int size) {
    return IntStream.range(0, size)
        .mapToObj(position -> Value.of(position))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static final class Positions extends AbstractList<Value> implements RandomAccess {
    final List<?> list;
    List<Value> order = Collections.emptyList();

    Positions(List<?> list) {
      this.list = list;
    }

    /** First asked by the real call, outside the hook, so a lazy list's query is recorded. */
    @Override
    public int size() {
      if (order.isEmpty()) {
        order = inOrder(list.size());
      }
      return order.size();
    }

    @Override
    public Value get(int index) {
      return order.get(index);
    }

    @Override
    public Value set(int index, Value position) {
      return order.set(index, position);
    }
  }
}
