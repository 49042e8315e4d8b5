package dev.repeater.payload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlStatementTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          INSERT INTO s.t (a, `b`, "c", d) VALUES (?, now(), lower(trim(?, ?)), ?) | a c c#2 d
          insert into t (a, value) values (?, ?), (?, ?)                          | a value a#2 value#2
          insert into t (a, b) values (?, ?) on duplicate key update b = ?        | a b b#2
          insert into t values (?, ?)                                             | ?1 ?2
          insert into t (a) select x from u where y = ?                           | y
          merge into t (a, b) key (a) values (?, ?)                               | a b
          update t set stock = stock - ?, b = ? where t.id = ? and stock >= ?     | stock b id stock#2
          select ? from t where a not in (?, ?) and lower(b) like ? limit ?       | ?1 a a#2 b limit
          select * from t where a between ? and ? and ? = c                       | a a#2 ?3
          select '?' /* ? */ from t where a <> ? -- ?                             | a
          {call pay(?, ?)}                                                        | ?1 ?2
          """)
  void boundValuesAreNamedByColumn(String sql, String names) {
    List<String> expected = List.of(names.split(" "));
    assertThat(IntStream.range(0, expected.size()).mapToObj(SqlStatement.of(sql)::parameter))
        .isEqualTo(expected);
  }

  @Test
  void theShapeIgnoresLayoutLiteralsAndTheLengthOfLists() {
    assertThat(SqlStatement.of("SELECT a\n FROM t WHERE b IN (1, 'x', ?)").shape())
        .isEqualTo(SqlStatement.of("select a from t where b in (?)").shape())
        .isNotEqualTo(SqlStatement.of("select a from t where c in (?)").shape());
    assertThat(SqlStatement.of("insert into t values (?, ?), (?, ?)").shape())
        .isEqualTo(SqlStatement.of("insert into t values (?, ?)").shape());
  }

  @Test
  void theSubjectIsTheVerbAndTheFirstTable() {
    assertThat(SqlStatement.of("SELECT * FROM (SELECT a FROM shop.Orders) x").subject())
        .isEqualTo("select orders");
  }

  @Property(seed = "1", tries = 500)
  void anyTextIsAcceptedAndNoTwoValuesShareAName(
      @ForAll @Chars({'a', '?', '=', '(', ')', ',', '\'', '"', ' ', '-', '/', '*', '.'})
          String text) {
    SqlStatement statement = SqlStatement.of("insert into " + text + " values " + text);
    assertThat(IntStream.range(0, 20).mapToObj(statement::parameter)).doesNotHaveDuplicates();
  }
}
