package dev.repeater.diff.judge;

import static java.util.stream.Collectors.groupingBy;

import dev.repeater.model.Call;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Payloads;
import dev.repeater.payload.SqlStatement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds a write whose new place changes what the database ends up holding. Any other order has to
 * pass, since unchanged code that walks a hash set writes in another order in each process.
 */
final class WriteOrder {
  /** A write that was made both times, and its position on each side. */
  private record Write(Call call, int recorded, int replayed) {}

  private final List<List<Write>> reorderedTasks;

  WriteOrder(List<Call> recorded, List<Call> replayed) {
    reorderedTasks =
        IntStream.range(0, replayed.size())
            .filter(i -> isSameWrite(replayed.get(i), recorded))
            .mapToObj(i -> new Write(replayed.get(i), replayed.get(i).matched(), i))
            .collect(groupingBy(w -> w.call().task(), LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .filter(writes -> !writes.equals(asRecorded(writes)))
            .toList();
  }

  boolean changed() {
    return !reorderedTasks.isEmpty();
  }

  Optional<Deviation> deviation() {
    return reorderedTasks.stream()
        .flatMap(writes -> leftItsTransaction(writes).or(() -> passedItsDelete(writes)).stream())
        .findFirst();
  }

  private static boolean isSameWrite(Call call, List<Call> recorded) {
    return call.effect().mayWrite()
        && SubCalls.isAnsweredByRecording(call)
        && recorded.get(call.matched()).task().equals(call.task());
  }

  private static List<Write> asRecorded(List<Write> writes) {
    return writes.stream().sorted(Comparator.comparingInt(Write::recorded)).toList();
  }

  private static Optional<Deviation> leftItsTransaction(List<Write> writes) {
    if (transactions(writes).equals(transactions(asRecorded(writes)))) {
      return Optional.empty();
    }
    return crossing(writes, Causes::endsTransaction, (end, write) -> true);
  }

  /** Counts the kinds of transaction, each known by its statements in any order. */
  private static Map<List<String>, Integer> transactions(List<Write> writes) {
    Map<List<String>, Integer> counts = new HashMap<>();
    List<String> open = new ArrayList<>();
    for (Write write : writes) {
      open.add(write.call().operation());
      if (Causes.endsTransaction(write.call())) {
        counts.merge(open.stream().sorted().toList(), 1, Integer::sum);
        open.clear();
      }
    }
    return counts;
  }

  private static Optional<Deviation> passedItsDelete(List<Write> writes) {
    return crossing(writes, call -> subject(call).startsWith("delete "), WriteOrder::removes);
  }

  /** Returns whether a DELETE names only values that an INSERT puts into the same columns. */
  private static boolean removes(Call delete, Call insert) {
    if (!subject(insert).equals(subject(delete).replaceFirst("delete", "insert"))) {
      return false;
    }
    Map<String, Value> conditions = firstRow(delete);
    return !conditions.isEmpty() && firstRow(insert).entrySet().containsAll(conditions.entrySet());
  }

  private static String subject(Call call) {
    return Payloads.isSql(call) ? SqlStatement.of(call.operation()).subject() : "";
  }

  private static Map<String, Value> firstRow(Call call) {
    Value request = Payloads.request(call);
    Value batch = request.get("batch");
    boolean batched = batch.kind() == Value.Kind.LIST && !batch.items().isEmpty();
    Value row = batched ? batch.items().get(0) : request.get("params");
    Map<String, Value> columns = new HashMap<>();
    if (row.kind() == Value.Kind.OBJECT) {
      row.fields().forEach((name, value) -> columns.put(name.toLowerCase(Locale.ROOT), value));
    }
    return columns;
  }

  /** Finds the first write that is now on the other side of a barrier that concerns it. */
  private static Optional<Deviation> crossing(
      List<Write> writes, Predicate<Call> isBarrier, BiPredicate<Call, Call> concerns) {
    List<Write> barriers = writes.stream().filter(w -> isBarrier.test(w.call())).toList();
    for (Write write : writes) {
      for (Write barrier : barriers) {
        if ((write.recorded() < barrier.recorded()) != (write.replayed() < barrier.replayed())
            && concerns.test(barrier.call(), write.call())) {
          return Optional.of(
              Deviation.ofMove(write.recorded(), write.replayed(), barrier.recorded()));
        }
      }
    }
    return Optional.empty();
  }
}
