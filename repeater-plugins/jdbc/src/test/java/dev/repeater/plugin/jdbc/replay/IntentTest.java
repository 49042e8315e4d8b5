package dev.repeater.plugin.jdbc.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.plugin.jdbc.call.Sql;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntentTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "/* ping */ SELECT 1",
        "SET NAMES utf8mb4",
        "set time zone 'UTC'",
        "ALTER SESSION SET CURRENT_SCHEMA = shop",
        "rollback"
      })
  void aPoolsHousekeepingIsNoWrite(String text) {
    assertThat(Intent.of(Sql.parse(text)).effect().mayWrite()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SET GLOBAL read_only = 0",
        "set session autocommit = 1",
        "SET NAMES utf8; DELETE FROM item",
        "/*! DELETE FROM item */",
        "begin purge(); end",
        "COMMIT",
        "select * from item for update",
        "{call purge()}",
        "SHUTDOWN"
      })
  void whatOutlastsTheConnectionIsAWrite(String text) {
    assertThat(Intent.of(Sql.parse(text)).effect().mayWrite()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "insert into note values ('from alice') | INSERT note",
        "/* from alice */ update shop.item set stock = 7 | UPDATE shop.item",
        "drop table if exists \"item\" cascade | DROP item",
        "select 'gift from alice' for update | SELECT",
        "{call purge(?)} | CALL purge"
      })
  void aNameHoldsNoValue(String text, String name) {
    assertThat(Intent.of(Sql.parse(text)).name(true)).isEqualTo(name);
  }
}
