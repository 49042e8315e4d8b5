package dev.repeater.console;

import dev.repeater.record.catalog.Catalog;
import dev.repeater.record.ingest.Ingest;
import dev.repeater.storage.Storage;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.result.ResultStore;
import dev.repeater.storage.seal.Sealer;
import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.web.server.ConfigurableWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;

/** Offers the ports and the record service as beans; they know nothing of Spring themselves. */
@SpringBootApplication(proxyBeanMethods = false)
class Assembly {
  @Bean
  Clock clock() {
    return Clock.tickMillis(ZoneOffset.UTC);
  }

  /** Runs after Spring's own settings, so a stray SERVER_ADDRESS cannot expose the server. */
  @Bean
  WebServerFactoryCustomizer<ConfigurableWebServerFactory> listening(ServerOptions options) {
    return server -> {
      server.setAddress(options.bind());
      server.setPort(options.port());
    };
  }

  @Bean
  MessageBus bus(Storage storage) {
    return storage.bus();
  }

  @Bean(destroyMethod = "")
  RecordingStore recordingStore(Storage storage) {
    return storage.recordings();
  }

  @Bean(destroyMethod = "")
  ResultStore resultStore(Storage storage) {
    return storage.results();
  }

  @Bean
  Metadata metadata(Storage storage) {
    return storage.metadata();
  }

  @Bean
  Sealer sealer(Storage storage) {
    return storage.sealer();
  }

  @Bean
  Ingest ingest(MessageBus bus, Sealer sealer, RecordingStore store) {
    return new Ingest(bus, sealer, store);
  }

  @Bean
  Catalog catalog(RecordingStore store, Sealer sealer) {
    return new Catalog(store, sealer);
  }
}
