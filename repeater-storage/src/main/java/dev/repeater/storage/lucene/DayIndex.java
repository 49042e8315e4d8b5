package dev.repeater.storage.lucene;

import dev.repeater.storage.StorageException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;

/** One Lucene index, whose concurrent writers share a commit. */
final class DayIndex implements Closeable {
  static final String FORMAT_KEY = "repeater.format";
  private static final int FORMAT = 1;

  private final Directory directory;
  private final IndexWriter writer;
  private final SearcherManager searchers;
  private final AtomicLong written = new AtomicLong();
  private final Object committing = new Object();
  private volatile long committed;
  private volatile long visible;

  private DayIndex(Directory directory, IndexWriter writer) throws IOException {
    this.directory = directory;
    this.writer = writer;
    writer.setLiveCommitData(Map.of(FORMAT_KEY, Integer.toString(FORMAT)).entrySet(), false);
    searchers = new SearcherManager(writer, null);
  }

  static DayIndex open(Path folder) throws IOException {
    Directory directory = FSDirectory.open(folder);
    IndexWriter writer = null;
    try {
      requireKnownFormat(directory, folder);
      // Whatever was acknowledged is committed already, so closing need not wait for merges.
      writer = new IndexWriter(directory, new IndexWriterConfig().setCommitOnClose(false));
      return new DayIndex(directory, writer);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeWhileHandlingException(writer, directory);
      throw e;
    }
  }

  private static void requireKnownFormat(Directory directory, Path folder) throws IOException {
    if (DirectoryReader.indexExists(directory)) {
      String format = SegmentInfos.readLatestCommit(directory).getUserData().get(FORMAT_KEY);
      if (!Integer.toString(FORMAT).equals(format)) {
        throw new StorageException(
            "the index %s has format version %s and this release reads version %d; upgrade Repeater"
                .formatted(folder, format, FORMAT));
      }
    }
  }

  /** Makes a change and returns once a commit holds it, whichever thread made that commit. */
  void write(IOConsumer<IndexWriter> change) throws IOException {
    change.accept(writer);
    long ticket = written.incrementAndGet();
    synchronized (committing) {
      if (committed < ticket) {
        long covered = written.get();
        writer.commit();
        committed = covered;
      }
    }
  }

  /** Readers pay for the refresh, so that ingest does not while nobody is looking. */
  <T> T read(IOFunction<IndexSearcher, T> search) throws IOException {
    long wanted = committed;
    if (visible < wanted) {
      searchers.maybeRefreshBlocking();
      visible = wanted;
    }
    IndexSearcher searcher = searchers.acquire();
    try {
      return search.apply(searcher);
    } finally {
      searchers.release(searcher);
    }
  }

  /** Whether Lucene has given the writer up, as it does when the disk fills. */
  boolean broken() {
    return !writer.isOpen();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(searchers, writer, directory);
  }
}
