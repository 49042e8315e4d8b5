package dev.repeater.storage.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.RecordingIds;
import dev.repeater.storage.Keywords;
import dev.repeater.storage.Tally;
import dev.repeater.storage.seal.PayloadKey;
import dev.repeater.storage.seal.Sealer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every store of recordings must do. */
public abstract class RecordingStoreContract {
  private static final long MIDNIGHT = Instant.parse("2027-03-01T00:00:00Z").toEpochMilli() * 1000;
  private static final long DAY = 86_400_000_000L;
  protected static final RecordingQuery SHOP = RecordingQuery.of("shop");

  private final Sealer sealer = new Sealer(PayloadKey.generate());

  /** Returns the same store throughout a test, empty at first. */
  protected abstract RecordingStore store();

  /** Negative times fall on the day before. */
  protected static String id(long micros) {
    return RecordingIds.of(MIDNIGHT + micros, 1);
  }

  protected StoredRecording recording(String id, String endpoint) {
    return recording("shop", id, endpoint, "one", false);
  }

  private StoredRecording recording(
      String app, String id, String endpoint, String instance, boolean first) {
    return new StoredRecording(
        new RecordingSummary(id, app, endpoint, "prod", "b1", instance, 200, 15, 3, first, null),
        sealer.seal(app, id, new byte[] {42}));
  }

  private List<String> ids(RecordingQuery query, Order order, int limit) {
    return store().list(query, order, limit).stream().map(RecordingSummary::id).toList();
  }

  private void assertSelects(RecordingQuery query, String... ids) {
    assertThat(ids(query, Order.RECORDED, 100)).containsExactly(ids);
    assertThat(store().count(query)).isEqualTo(ids.length);
    assertThat(store().endpoints(query).stream().mapToLong(Tally::count).sum())
        .isEqualTo(ids.length);
  }

  @Test
  void anEmptyStoreAnswersWithNothing() {
    store().put(List.of());
    store().delete("shop", List.of(id(1)));

    assertSelects(SHOP);
    assertThat(store().get("shop", List.of(id(1), "not an id"))).isEmpty();
  }

  @Test
  void aRecordingComesBackAsItWasStored() {
    RecordingSummary summary =
        new RecordingSummary(
            id(1), "shop", "GET /订单", "prod", "b1", "one", null, 9, 0, true, "cut");
    store().put(List.of(new StoredRecording(summary, sealer.seal("shop", id(1), new byte[] {7}))));

    StoredRecording found = store().get("shop", id(1)).orElseThrow();

    assertThat(found.summary()).isEqualTo(summary);
    assertThat(sealer.open(found.sealed())).containsExactly(7);
  }

  @Test
  void aRecordingThatIsStoredAgainCountsOnce() {
    store().put(List.of(recording(id(1), "GET /a"), recording(id(1), "GET /a")));
    store().put(List.of(recording(id(1), "GET /a")));

    assertSelects(SHOP, id(1));
  }

  @Test
  void appsCannotSeeReplaceOrDeleteEachOthersRecordings() {
    store().put(List.of(recording(id(1), "GET /a")));
    assertThat(store().get("Shop", id(1))).isEmpty();

    store().put(List.of(recording("bank", id(1), "GET /b", "one", false)));
    store().delete("bank", List.of(id(1)));

    assertThat(store().endpoints(SHOP)).containsExactly(new Tally("GET /a", 1));
  }

  @Test
  void pagesCoverEveryRecordingOnceInBothOrdersAcrossDays() {
    Random random = new Random(3);
    List<String> all =
        IntStream.range(0, 200)
            .mapToObj(
                i -> RecordingIds.of(MIDNIGHT + random.nextInt(3) * DAY + random.nextInt(-3, 3), i))
            .toList();
    for (int from = 0; from < all.size(); from += 50) {
      store()
          .put(all.subList(from, from + 50).stream().map(id -> recording(id, "GET /a")).toList());
    }

    List<String> forwards = new ArrayList<>(ids(SHOP, Order.RECORDED, 7));
    List<String> backwards = new ArrayList<>(ids(SHOP, Order.NEWEST_FIRST, 7));
    for (int last = 6; last < all.size(); last += 7) {
      forwards.addAll(ids(SHOP.withAfter(forwards.get(last)), Order.RECORDED, 7));
      backwards.addAll(ids(SHOP.withBefore(backwards.get(last)), Order.NEWEST_FIRST, 7));
    }

    Collections.reverse(backwards);
    assertThat(forwards).isEqualTo(all.stream().sorted().toList()).isEqualTo(backwards);
  }

  @Test
  void pagingGoesPastTenThousand() {
    store().put(IntStream.range(0, 10_050).mapToObj(i -> recording(id(i), "GET /a")).toList());

    assertThat(store().count(SHOP)).isEqualTo(10_050);
    assertThat(ids(SHOP.withAfter(id(10_047)), Order.RECORDED, 5))
        .containsExactly(id(10_048), id(10_049));
  }

  @Test
  void everyConditionNarrowsListsAndCounts() {
    store()
        .put(
            List.of(
                recording("shop", id(-1), "GET /a", "one", true),
                recording("shop", id(2), "GET /a", "two", false),
                recording("shop", id(3), "GET /a/{id}", "two", true)));

    assertSelects(SHOP.withEndpoint("GET /a"), id(-1), id(2));
    assertSelects(SHOP.withEndpoint("GET /*"));
    assertSelects(SHOP.withInstance("two"), id(2), id(3));
    assertSelects(SHOP.withFirst(true), id(-1), id(3));
    assertSelects(SHOP.withFirst(false).withInstance("two"), id(2));
    assertSelects(SHOP.withIds(List.of(id(3), id(-1), id(9), "nonsense")), id(-1), id(3));
    assertSelects(SHOP.withIds(List.of()));
    assertSelects(SHOP.withAfter(id(-1)).withBefore(id(3)), id(2));
    assertSelects(SHOP.withAfter(id(2 * DAY)).withBefore(id(-1)));
    assertThat(store().endpoints(SHOP))
        .containsExactly(new Tally("GET /a", 2), new Tally("GET /a/{id}", 1));
  }

  @Test
  void manyAreFetchedInRecordedOrderAndDeletedById() {
    store().put(List.of(recording(id(2), "a"), recording(id(-1), "b"), recording(id(1), "c")));

    assertThat(store().get("shop", List.of(id(2), id(9), id(-1), id(1), id(2))))
        .extracting(found -> found.summary().id())
        .containsExactly(id(-1), id(1), id(2));

    store().delete("shop", List.of(id(-1), id(2), id(9)));
    assertSelects(SHOP, id(1));
    assertThat(store().endpoints(SHOP)).containsExactly(new Tally("c", 1));
  }

  @Test
  void anEndlessEndpointIsCutAndStored() {
    store().put(List.of(recording(id(1), "订".repeat(100_000))));

    assertSelects(SHOP.withEndpoint("订".repeat(Keywords.MAX_CHARS)), id(1));
  }

  @Test
  void eachOfManyConcurrentWritersReadsItsOwnWrite() {
    List<CompletableFuture<Boolean>> found =
        IntStream.range(0, 16)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> {
                          store().put(List.of(recording(id(i), "GET /a")));
                          return store().get("shop", id(i)).isPresent();
                        },
                        task -> new Thread(task).start()))
            .toList();

    assertThat(found).allMatch(CompletableFuture::join);
    assertThat(store().count(SHOP)).isEqualTo(16);
  }
}
