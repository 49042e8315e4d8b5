package dev.repeater.console.run;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.repeater.diff.judge.Difference;
import dev.repeater.replay.result.Reports;
import dev.repeater.replay.run.Runs;
import dev.repeater.storage.Storage;
import java.time.Clock;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.ContextClosedEvent;

@Configuration(proxyBeanMethods = false)
class RunConfiguration {
  @Bean
  Runs runs(Storage storage, Clock clock) {
    return new Runs(storage, clock);
  }

  /** Runs end before the links close, or they would blame their agents for leaving. */
  @Bean
  ApplicationListener<ContextClosedEvent> endRunsFirst(Runs runs) {
    return closed -> runs.close();
  }

  @Bean
  Reports reports(Storage storage) {
    return new Reports(storage);
  }

  /** A side that has nothing is left out, since null is a value that a side can have. */
  @Bean
  JsonMapperBuilderCustomizer absentSides() {
    return json -> json.addMixIn(Difference.class, WithoutNulls.class);
  }

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private interface WithoutNulls {}
}
