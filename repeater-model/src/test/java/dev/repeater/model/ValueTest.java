package dev.repeater.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.arbitraries.StringArbitrary;
import org.junit.jupiter.api.Test;

class ValueTest {
  @Property(seed = "1", tries = 500)
  void anyTreeSurvivesItsBinaryForm(@ForAll("trees") Value tree) {
    Value back = Payload.of(Payload.TREE, tree).tree();

    assertThat(back).isEqualTo(tree).hasSameHashCodeAs(tree).hasToString(tree.toString());
  }

  @Provide
  Arbitrary<Value> trees() {
    StringArbitrary texts = Arbitraries.strings().ofMaxLength(70);
    Arbitrary<Value> leaves =
        Arbitraries.oneOf(
            Arbitraries.of(Value.NULL, Value.TRUE, Value.FALSE, Value.of(Double.NaN)),
            Arbitraries.longs().map(Value::of),
            Arbitraries.doubles().map(Value::of),
            Arbitraries.bigDecimals().ofScale(12).map(Value::of),
            texts.map(Value::of),
            texts.ascii().map(text -> Value.of(text).typed("tag")),
            Arbitraries.bytes().array(byte[].class).ofMaxSize(20).map(Value::of));
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(
                inner,
                inner.list().ofMaxSize(4).map(Value::list),
                Arbitraries.maps(texts, inner).ofMaxSize(4).map(Value::object)),
        3);
  }

  @Test
  void numbersAreEqualByValue() {
    assertThat(Value.of(1))
        .isEqualTo(Value.of(1.0))
        .isEqualTo(Value.of(new BigDecimal("1.00")))
        .hasSameHashCodeAs(Value.of(new BigDecimal("1.00")))
        .isNotEqualTo(Value.of("1"))
        .isNotEqualTo(Value.of(new BigDecimal("1.00000000000000000001")));
    assertThat(Value.of(Long.MAX_VALUE)).isNotEqualTo(Value.of(Long.MAX_VALUE - 1));
  }

  @Test
  void aTreeThatIsTooDeepIsRefused() {
    ValueWriter writer = new ValueWriter(new Output());
    for (int i = 0; i < 100_000; i++) {
      writer.beginList();
    }

    assertThatThrownBy(Payload.of(Payload.TREE, writer)::tree)
        .isInstanceOf(FormatException.class)
        .hasMessageContaining("deeper than 500");
  }
}
