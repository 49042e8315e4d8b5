package dev.repeater.plugin.jdbc.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class TextTypeTest {
  private static final long DAY = 86_400_000;

  /** The range runs from before the year 1 to after 9999, as drivers' "infinity" does. */
  @Property(seed = "1")
  void everyMomentComesBackEqualAndOfItsClass(
      @ForAll @LongRange(min = -100_000_000_000_000L, max = 400_000_000_000_000L) long millis,
      @ForAll @IntRange(max = 999_999_999) int nanos) {
    Timestamp timestamp = new Timestamp(millis);
    timestamp.setNanos(nanos);
    OffsetDateTime moment =
        Instant.ofEpochMilli(millis).plusNanos(nanos).atOffset(ZoneOffset.ofHours(8));

    for (Object value :
        List.of(
            timestamp,
            new Date(millis),
            new Date(millis / DAY * DAY),
            new Time(millis),
            new Time(millis % DAY / 1000 * 1000),
            moment,
            moment.toInstant(),
            moment.toZonedDateTime(),
            moment.toLocalDateTime(),
            moment.toLocalDate(),
            moment.toLocalTime(),
            moment.toOffsetTime(),
            Duration.ofMillis(millis),
            new UUID(millis, nanos))) {
      TextType type = TextType.of(value);

      assertThat(TextType.labelled(type.label).parse(type.format(value)))
          .isEqualTo(value)
          .hasSameClassAs(value);
    }
  }
}
