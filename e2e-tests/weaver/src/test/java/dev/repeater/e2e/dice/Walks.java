package dev.repeater.e2e.dice;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Endpoints whose answers follow identity hashes, or the salt of the JVM. */
public final class Walks {
  private static final int CHANGE = Integer.getInteger("change", 0);

  private Walks() {}

  private static final class Item {
    final int number;

    Item(int number) {
      this.number = number;
    }

    @Override
    public String toString() {
      return "item " + number;
    }
  }

  /** Has no simple field of its own. */
  private static final class Box {
    final Item item;

    Box(Item item) {
      this.item = item;
    }
  }

  private static <C extends Collection<Item>> C items(Supplier<C> collection) {
    return IntStream.range(0, 20).mapToObj(Item::new).collect(toCollection(collection));
  }

  public static Object sets(String unused) {
    Set<Item> items = items(HashSet::new);
    List<Object> seen = new ArrayList<>(items);
    seen.add(items.toString());
    seen.add(Arrays.toString(items.toArray(new Item[0])));
    Set<Box> boxes = items.stream().map(Box::new).collect(toCollection(HashSet::new));
    boxes.forEach(box -> seen.add(box.item));
    items.removeIf(item -> seen.add(item) && item.number % 2 == 0);
    seen.add(items.stream().limit(5).toList());
    return seen;
  }

  public static Object maps(String unused) {
    Map<Item, UUID> ids = new HashMap<>();
    items(ArrayList::new).forEach(item -> ids.put(item, UUID.randomUUID()));
    List<Object> seen = new ArrayList<>(ids.entrySet());
    ids.forEach((item, id) -> seen.add(item + " " + id + " " + UUID.randomUUID()));
    ids.keySet().forEach(seen::add);
    return seen;
  }

  public static Object salted(String unused) {
    List<Object> seen = new ArrayList<>(Set.of("a", "b"));
    seen.addAll(Set.copyOf(IntStream.range(0, 200).boxed().toList()));
    seen.add(Map.of("a", 1, "b", 2, "c", 3, "d", UUID.randomUUID()));
    return seen;
  }

  public static Object sorted(String unused) {
    List<Item> items = new ArrayList<>(items(HashSet::new));
    items.sort(Comparator.comparingInt(item -> CHANGE == 0 ? item.number : -item.number));
    return new LinkedHashSet<>(items).iterator().next();
  }

  @SuppressWarnings("ModifyCollectionInEnhancedForLoop") // That is the new build's fault.
  public static Object changedOnTheWay(String unused) {
    Set<Item> items = items(HashSet::new);
    try {
      for (Item item : items) {
        if (CHANGE != 0) {
          items.remove(item);
        }
      }
      return "walked";
    } catch (ConcurrentModificationException e) {
      return "refused";
    }
  }
}
