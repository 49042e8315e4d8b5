package dev.repeater.agent.core.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatcherTest {
  @Test
  void identicalCallsAreAnsweredInOrderAndEachOnce() {
    Matcher matcher = new Matcher(List.of(read(1), read(2), read(1)), List.of(), false);

    assertThat(answers(matcher, read(2), read(1), read(1), read(1)))
        .containsExactly("EXACT 1", "EXACT 0", "EXACT 2", "UNMATCHED -1");
  }

  @Test
  void parallelTasksGetTheirOwnAnswers() {
    Call first = read(1).toBuilder().task("1").build();
    Call second = read(1).toBuilder().task("2").build();

    assertThat(answers(new Matcher(List.of(first, second), List.of(), false), second, first))
        .containsExactly("EXACT 1", "EXACT 0");
  }

  @Test
  void aCallOfAnotherTaskDoesNotTakeTheAnswerOfTheOneThatWasRecorded() {
    Call service = read(1).toBuilder().task("1").build();

    assertThat(answers(new Matcher(List.of(read(1)), List.of(), false), service, read(1), service))
        .containsExactly("UNMATCHED -1", "EXACT 0", "UNMATCHED -1");
  }

  @Test
  void otherArgumentsGetTheClosestAnswer() {
    Matcher matcher = new Matcher(List.of(read(1, 1, 1), read(2, 2, 2)), List.of(), false);

    assertThat(answers(matcher, read(2, 9, 2), read(7, 7, 7)))
        .containsExactly("CHANGED 1", "CHANGED 0");
  }

  @Test
  void aLooseMatchDoesNotTakeALaterCallsAnswer() {
    assertThat(answers(new Matcher(List.of(read(2)), List.of(), false), read(9), read(2)))
        .containsExactly("UNMATCHED -1", "EXACT 0");
    assertThat(answers(new Matcher(List.of(read(2), read(3)), List.of(), false), read(9), read(2)))
        .containsExactly("CHANGED 1", "EXACT 0");
  }

  @Test
  void aLentReadIsPreferredToAWrongAnswerButAWriteNeverBorrows() {
    Matcher matcher = new Matcher(List.of(read(1)), List.of(read(5)), false);

    assertThat(answers(matcher, read(5), read(1), as(Effect.WRITE, read(5))))
        .containsExactly("BORROWED -1", "EXACT 0", "UNMATCHED -1");
  }

  @Test
  void strictReadsLeaveAReadUnmatchedAndStillAnswerAWrite() {
    Matcher matcher = new Matcher(List.of(read(1)), List.of(), true);

    assertThat(answers(matcher, read(2), as(Effect.WRITE, read(2))))
        .containsExactly("UNMATCHED -1", "CHANGED 0");
  }

  @Test
  void housekeepingRepeatsButIsNeverGuessed() {
    Call asked = as(Effect.HOUSEKEEPING, read(1));
    Call other = as(Effect.HOUSEKEEPING, read(2));

    assertThat(answers(new Matcher(List.of(asked), List.of(), false), other, asked, asked))
        .containsExactly("UNMATCHED -1", "EXACT 0", "EXACT 0");
  }

  @Test
  void aRepeatedReadAnswersAsOftenAsItWasMadeAndInOrder() {
    Call twice = read(1).toBuilder().times(2).build();
    Matcher matcher = new Matcher(List.of(twice, read(1), twice), List.of(), false);

    assertThat(answers(matcher, read(1), read(1), read(1), read(1), read(1), read(1)))
        .containsExactly("EXACT 0", "EXACT 0", "EXACT 1", "EXACT 2", "EXACT 2", "UNMATCHED -1");
    assertThat(answers(new Matcher(List.of(twice), List.of(), false), read(9), read(1), read(1)))
        .containsExactly("UNMATCHED -1", "EXACT 0", "EXACT 0");
  }

  private static List<String> answers(Matcher matcher, Call... calls) {
    return Stream.of(calls).map(matcher::match).toList().stream()
        .map(pairing -> pairing.describe(read().toBuilder()).build())
        .map(call -> call.match() + " " + call.matched())
        .toList();
  }

  private static Call read(long... arguments) {
    Value tree = Value.list(LongStream.of(arguments).mapToObj(Value::of).toList());
    return Call.builder("sql", "find", Payload.of(Payload.SQL, tree)).effect(Effect.READ).build();
  }

  private static Call as(Effect effect, Call call) {
    return call.toBuilder().effect(effect).build();
  }
}
