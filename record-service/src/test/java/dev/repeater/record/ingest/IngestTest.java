package dev.repeater.record.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Payloads;
import dev.repeater.payload.ValueJson;
import dev.repeater.record.catalog.Catalog;
import dev.repeater.record.catalog.Endpoint;
import dev.repeater.record.catalog.RecordingItem;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.bus.DirectBus;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.lucene.LuceneRecordingStore;
import dev.repeater.storage.seal.PayloadKey;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IngestTest {
  private final MessageBus bus = new DirectBus();
  private final Sealer sealer = new Sealer(PayloadKey.generate());
  private final Random random = new Random(5);
  @TempDir Path folder;
  private LuceneRecordingStore store;
  private Ingest ingest;
  private Catalog catalog;

  @BeforeEach
  void open() {
    store = new LuceneRecordingStore(folder);
    ingest = new Ingest(bus, sealer, store);
    catalog = new Catalog(store, sealer);
  }

  @AfterEach
  void close() {
    ingest.close();
    store.close();
  }

  private static Recording recording(int number, String endpoint, Value request) {
    Call entry = Call.builder("java", endpoint, Payload.of(Payload.TREE, request)).build();
    return Recording.builder(RecordingIds.of(number, 1), "shop", entry).build();
  }

  private Sealed seal(Recording recording) {
    return sealer.seal(recording.app(), recording.id(), RecordingFormat.encode(recording));
  }

  private void publish(Sealed... messages) {
    bus.publish(Topic.RECORDINGS, List.of(messages));
  }

  @Test
  void unreadableMessagesAreLeftOutAndTheOthersStored() {
    Recording sound = recording(1, "a", Value.NULL);
    Recording other = recording(2, "b", Value.NULL);
    Call damaged =
        other.entry().toBuilder().response(new Payload(Payload.HTTP, new byte[] {99}, 1)).build();

    publish(
        sealer.seal("shop", other.id(), new byte[] {'R', 9}),
        new Sealer(PayloadKey.generate()).seal("shop", other.id(), RecordingFormat.encode(other)),
        sealer.seal("bank", other.id(), RecordingFormat.encode(other)),
        seal(other.toBuilder().entry(damaged).build()),
        seal(sound));

    assertThat(catalog.list("shop", null, 10, null).items())
        .extracting(RecordingItem::id)
        .containsExactly(sound.id());
  }

  @Test
  void aFailureOfTheStoreReachesThePublisher() {
    store.close();

    assertThatThrownBy(() -> publish(seal(recording(1, "a", Value.NULL))))
        .isInstanceOf(StorageException.class);
  }

  @Test
  void aSecretIsFollowedIntoTheIndexedTextEveryTime() {
    Value request = Value.object().with("token", Value.of("k3y-of-the-day"));

    for (int number = 1; number <= 2; number++) {
      Recording recording = recording(number, "GET /reset/k3y-of-the-day", request);
      publish(seal(recording.toBuilder().incomplete("no answer for ada@example.org").build()));
    }

    assertThat(catalog.endpoints("shop")).containsExactly(new Endpoint("GET /reset/***", 2));
    assertThat(catalog.list("shop", null, 10, null).items())
        .extracting(RecordingItem::incomplete)
        .containsOnly("no answer for ***");
  }

  @Test
  void theDiskHoldsAtMostHalfOfThePlainJson() throws IOException {
    List<Recording> orders = IntStream.range(0, 500).mapToObj(this::order).toList();
    for (int from = 0; from < orders.size(); from += 100) {
      publish(orders.subList(from, from + 100).stream().map(this::seal).toArray(Sealed[]::new));
    }

    long json = orders.stream().mapToLong(IngestTest::plainJsonBytes).sum();
    try (Stream<Path> files = Files.walk(folder)) {
      long disk =
          files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
      assertThat(disk).isBetween(1L, json / 2);
    }
  }

  /** Counts only the payloads, which understates the JSON of the whole recording. */
  private static long plainJsonBytes(Recording recording) {
    return Stream.concat(Stream.of(recording.entry()), recording.calls().stream())
        .flatMap(call -> Stream.of(call.request(), call.response()))
        .mapToLong(payload -> ValueJson.write(Payloads.decode(payload)).length())
        .sum();
  }

  /** Twenty rows of random values are read, and returned as JSON. */
  private Recording order(int number) {
    Value columns =
        Value.list(
            Stream.of("id", "sku", "title", "price", "stock", "updatedAt").map(Value::of).toList());
    Value rows = Value.list(Stream.generate(this::row).limit(20).toList());
    Value result = Value.object().with("columns", columns).with("rows", rows);
    Payload answer = Payload.of(Payload.SQL, Value.object().with("results", Value.list(result)));
    Payload params =
        Payload.of(Payload.SQL, Value.object().with("params", Value.list(Value.of(number))));
    Call select =
        Call.builder("sql", "SELECT * FROM products WHERE list = ?", params)
            .response(answer)
            .build();
    Value response =
        Value.object()
            .with("status", Value.of(200))
            .with(
                "headers",
                Value.object().with("content-type", Value.list(Value.of("application/json"))))
            .with("body", Value.of(ValueJson.write(Payloads.decode(answer)).getBytes(UTF_8)));
    Recording recording = recording(number, "POST /orders", row());
    Call entry = recording.entry().toBuilder().response(Payload.of(Payload.HTTP, response)).build();
    return recording.toBuilder().entry(entry).calls(List.of(select)).build();
  }

  private Value row() {
    return Value.list(
        Value.of(random.nextInt(1_000_000)),
        Value.of(new UUID(random.nextLong(), random.nextLong()).toString()),
        Value.of("Product " + random.nextInt(10_000)),
        Value.of(BigDecimal.valueOf(random.nextInt(100_000), 2)),
        Value.of(random.nextInt(500)),
        Value.of(Instant.ofEpochSecond(1_800_000_000L + random.nextInt(10_000_000)).toString()));
  }
}
