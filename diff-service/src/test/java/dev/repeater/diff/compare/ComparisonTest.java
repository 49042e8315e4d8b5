package dev.repeater.diff.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.value.Value;
import dev.repeater.payload.ValueJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ComparisonTest {
  private static final Value NEW = Value.of("NEW");

  @Provide
  Arbitrary<Value> trees() {
    Arbitrary<String> words = Arbitraries.strings().withCharRange('a', 'c').ofMaxLength(2);
    Arbitrary<Value> leaves =
        Arbitraries.oneOf(
            Arbitraries.of(Value.NULL, Value.TRUE, Value.FALSE),
            Arbitraries.longs().between(-2, 2).map(Value::of),
            Arbitraries.bigDecimals().map(Value::of),
            words.map(Value::of));
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                leaves,
                inner.list().ofMaxSize(5).map(Value::list),
                Arbitraries.maps(words, inner).ofMaxSize(5).map(Value::object)),
        3);
  }

  @Property(seed = "1", tries = 300)
  void aTreeEqualsAnyRespellingOfItself(@ForAll("trees") Value tree, @ForAll Random random) {
    Value respelled = ValueJson.read(ValueJson.write(respell(tree, random))).orElseThrow();
    assertThat(Comparison.of(tree, respelled)).isEmpty();
  }

  @Property(seed = "2", tries = 500)
  void oneChangeIsOneDifferenceAtItsPath(@ForAll("trees") Value tree, @ForAll Random random) {
    List<Object> path = new ArrayList<>();
    List<Change> changes = Comparison.of(tree, change(tree, random, path));
    assertThat(changes)
        .singleElement()
        .extracting(Change::path, Change::replayed)
        .containsExactly(path, NEW);
  }

  @Property(seed = "3", tries = 500)
  void thereAreDifferencesExactlyWhenTheTreesAreUnequal(
      @ForAll("trees") Value one, @ForAll("trees") Value other) {
    assertThat(Comparison.of(one, other).isEmpty()).isEqualTo(one.equals(other));
  }

  @Property(seed = "4", tries = 500)
  void whatLiesBetweenGapsIsEqual(
      @ForAll @Size(max = 90) List<@IntRange(max = 3) Integer> one,
      @ForAll @Size(max = 90) List<@IntRange(max = 3) Integer> other) {
    List<Value> recorded = one.stream().map(n -> Value.of(n.longValue())).toList();
    List<Value> replayed = other.stream().map(n -> Value.of(n.longValue())).toList();
    List<Value> patched = new ArrayList<>();
    int at = 0;
    for (Alignment.Gap gap : Alignment.gaps(recorded, replayed)) {
      patched.addAll(recorded.subList(at, gap.recordedFrom()));
      patched.addAll(replayed.subList(gap.replayedFrom(), gap.replayedTo()));
      at = gap.recordedTo();
    }
    patched.addAll(recorded.subList(at, recorded.size()));
    assertThat(patched).isEqualTo(replayed);
  }

  @Property(seed = "5", tries = 200)
  void eachInsertionIsOneDifference(
      @ForAll @Size(min = 1, max = 5) List<@IntRange(max = 50) Integer> places) {
    List<Value> items = new ArrayList<>(numbers(0, 50).items());
    places.forEach(place -> items.add(place, NEW));
    assertThat(Comparison.of(numbers(0, 50), Value.list(items)))
        .hasSameSizeAs(places)
        .allMatch(change -> change.recorded() == null && NEW.equals(change.replayed()));
  }

  @Test
  void nullIsNotAbsentAndANumberIsNotItsText() {
    assertThat(Comparison.of(Value.object().with("a", Value.NULL), Value.object()))
        .containsExactly(new Change(List.of("a"), List.of("a"), Value.NULL, null));
    assertThat(Comparison.of(Value.of(1), Value.of("1"))).hasSize(1);
  }

  @Test
  void aReorderedListIsOneDifference() {
    List<Value> reversed = new ArrayList<>(numbers(0, 9).items());
    Collections.reverse(reversed);
    assertThat(Comparison.of(numbers(0, 9), Value.list(reversed)))
        .singleElement()
        .extracting(Change::path)
        .isEqualTo(List.of());
  }

  @Test
  @Timeout(120)
  void aLongListThatDiffersEverywhereHidesNothingAfterIt() {
    Value recorded = Value.object().with("list", numbers(0, 300_000)).with("last", Value.NULL);
    Value replayed = Value.object().with("list", numbers(300_000, 600_000)).with("last", NEW);
    assertThat(Comparison.of(recorded, replayed))
        .hasSizeLessThanOrEqualTo(Comparison.MAX_CHANGES)
        .last()
        .extracting(Change::path)
        .isEqualTo(List.of("last"));
  }

  private static Value numbers(long from, long to) {
    return Value.list(LongStream.range(from, to).mapToObj(Value::of).toList());
  }

  private static Value respell(Value value, Random random) {
    return switch (value.kind()) {
      case NUMBER -> Value.of(new BigDecimal(value.toString()).setScale(2 + random.nextInt(30)));
      case LIST -> Value.list(value.items().stream().map(item -> respell(item, random)).toList());
      case OBJECT -> {
        List<String> names = new ArrayList<>(value.fields().keySet());
        Collections.shuffle(names, random);
        Map<String, Value> fields = new LinkedHashMap<>();
        names.forEach(name -> fields.put(name, respell(value.get(name), random)));
        yield Value.object(fields);
      }
      default -> value;
    };
  }

  private static Value change(Value value, Random random, List<Object> path) {
    if (value.kind() == Value.Kind.LIST && !value.items().isEmpty()) {
      List<Value> items = new ArrayList<>(value.items());
      int at = random.nextInt(items.size());
      path.add(at);
      items.set(at, change(items.get(at), random, path));
      return Value.list(items);
    } else if (value.kind() == Value.Kind.OBJECT) {
      List<String> names = new ArrayList<>(value.fields().keySet());
      names.add("added");
      String name = names.get(random.nextInt(names.size()));
      path.add(name);
      return value.with(name, change(value.get(name), random, path));
    }
    return NEW;
  }
}
