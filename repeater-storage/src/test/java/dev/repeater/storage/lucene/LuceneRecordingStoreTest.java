package dev.repeater.storage.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.storage.StorageException;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.recording.RecordingStoreContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LuceneRecordingStoreTest extends RecordingStoreContract {
  @TempDir Path folder;
  private LuceneRecordingStore store;

  @BeforeEach
  void open() {
    store = new LuceneRecordingStore(folder);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Override
  protected RecordingStore store() {
    return store;
  }

  @Test
  void eachDayHasItsOwnIndexAndAllAreThereAfterARestart() {
    store.put(List.of(recording(id(-1), "a"), recording(id(0), "b"), recording(id(1), "c")));
    store.delete("shop", List.of(id(1)));
    close();
    open();

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("2027-02-28", "2027-03-01");
    assertThat(store.count(SHOP)).isEqualTo(2);
  }

  @Test
  void anIndexOfANewerFormatIsRefused() throws IOException {
    try (Directory directory = FSDirectory.open(folder.resolve("2027-03-01"));
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
      writer.setLiveCommitData(Map.of(DayIndex.FORMAT_KEY, "2").entrySet());
    }

    assertThatThrownBy(() -> new LuceneRecordingStore(folder))
        .hasMessageContainingAll("2027-03-01", "format version 2", "upgrade Repeater");
  }

  @Test
  void aWriteThatTheDiskRefusesFailsAndTheStoreRecoversByItself() throws IOException {
    Path day = folder.resolve("2027-03-01");
    Path aside = folder.resolve("aside");
    store.put(List.of(recording(id(1), "a")));
    Files.move(day, aside);
    assertThatThrownBy(() -> store.put(List.of(recording(id(2), "a"))))
        .isInstanceOf(StorageException.class);
    Files.move(aside, day);

    store.put(List.of(recording(id(2), "a")));

    assertThat(store.count(SHOP)).isEqualTo(2);
  }

  @Test
  void writersThatWaitForACommitShareTheNextOne() throws Exception {
    Path day = folder.resolve("shared");
    int writers = 16;
    Phaser allWritten = new Phaser(writers);
    try (DayIndex index = DayIndex.open(day);
        Directory directory = FSDirectory.open(day)) {
      IntStream.range(0, writers)
          .mapToObj(
              i ->
                  CompletableFuture.runAsync(
                      () -> add(index, allWritten), task -> new Thread(task).start()))
          .toList()
          .forEach(CompletableFuture::join);

      SegmentInfos commit = SegmentInfos.readLatestCommit(directory);
      assertThat(commit.totalMaxDoc()).isEqualTo(writers);
      assertThat(commit.getGeneration()).isLessThan(writers / 2);
    }
  }

  private static void add(DayIndex index, Phaser allWritten) {
    try {
      index.write(
          writer -> {
            writer.addDocument(new Document());
            allWritten.arriveAndAwaitAdvance();
          });
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
