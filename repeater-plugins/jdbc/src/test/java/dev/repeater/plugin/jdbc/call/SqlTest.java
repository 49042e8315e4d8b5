package dev.repeater.plugin.jdbc.call;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Effect;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t;",
        "/* delete */ (select 1) union (select 2)",
        "-- update\nselect 'insert', \"update\", `delete`, last_update from t",
        "with recent as (select 1) select * from recent",
        "select * from t where a like ? escape '\\' and b = 'delete'",
        "select * from t offset 1 rows fetch next 2 rows only",
        "show tables"
      })
  void whatPlainlyReadsIsARead(String text) {
    assertThat(Sql.parse(text).effect()).isEqualTo(Effect.READ);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/* select */ Update t set a = 1",
        "with gone as (delete from t returning *) select * from gone",
        "select id from final table (insert into t values (1))",
        "insert into t values (1) on duplicate key update a = 2",
        "replace into t values (1)",
        "select 'it\\'s'; delete from t",
        "select 1 /*! ; delete from t */"
      })
  void aWriteIsFoundWhereverItIs(String text) {
    assertThat(Sql.parse(text).effect()).isEqualTo(Effect.WRITE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select * from t for update",
        "select * from t for no key update skip locked",
        "select * from t lock in share mode",
        "select nextval('ids')",
        "select ids.nextval from dual",
        "select next value for ids",
        "select last_insert_id()",
        "select pg_try_advisory_lock(1)",
        "select * into copy from t",
        "select 1; set x = 2",
        "{call pay(?)}",
        ""
      })
  void whatLocksDrawsOrCallsMayWrite(String text) {
    assertThat(Sql.parse(text).effect()).isEqualTo(Effect.UNKNOWN);
  }

  @Test
  void layoutIsDroppedOutsideLiteralsAndComments() {
    Sql sql = Sql.parse("\n select  a,\t'x  ''?  y' -- why  ?\n   from \"a  b\"\r\n where c = ? ");

    assertThat(sql.operation())
        .isEqualTo("select a, 'x  ''?  y' -- why  ?\nfrom \"a  b\" where c = ?");
    assertThat(sql.placeholders()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"select 'a\\'  b'", "select $$a  b$$", "select 1 # it's\n  , 'a  b'"})
  void whatSomeDialectQuotesIsKept(String text) {
    assertThat(Sql.parse(text).operation()).isEqualTo(text);
  }

  @Property(seed = "1", tries = 2000)
  void onlyWhitespaceIsEverLost(
      @ForAll
          @StringLength(max = 30)
          @Chars({'a', ' ', '\n', '\'', '"', '\\', '-', '/', '*', '$', '?', ';'})
          String text) {
    assertThat(Sql.parse(text).operation()).isEqualToIgnoringWhitespace(text);
  }
}
