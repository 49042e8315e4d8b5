package dev.repeater.storage.lucene;

import dev.repeater.storage.StorageException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;

/** A folder with an index for each day that has been written to. */
final class DatedIndices implements AutoCloseable {
  private final Path folder;
  private final NavigableMap<LocalDate, DayIndex> indices = new TreeMap<>();
  private boolean closed;

  /** Opens every index at once, so that one that cannot be read is reported at the start. */
  DatedIndices(Path folder) {
    this.folder = folder;
    try (DirectoryStream<Path> days =
        Files.newDirectoryStream(Files.createDirectories(folder), "[0-9]???-[01]?-[0-3]?")) {
      for (Path day : days) {
        index(LocalDate.parse(day.getFileName().toString()));
      }
    } catch (IOException e) {
      IOUtils.closeWhileHandlingException(indices.values());
      throw failure("open", e);
    } catch (RuntimeException e) {
      IOUtils.closeWhileHandlingException(indices.values());
      throw e;
    }
  }

  synchronized NavigableSet<LocalDate> days() {
    return new TreeSet<>(indices.navigableKeySet());
  }

  void put(LocalDate day, List<Row> rows) {
    write(
        day,
        writer -> {
          for (Row row : rows) {
            row.writeTo(writer);
          }
        });
  }

  void delete(LocalDate day, String scope, Collection<String> ids) {
    Term[] keys = ids.stream().map(id -> Row.key(scope, id)).toArray(Term[]::new);
    write(day, writer -> writer.deleteDocuments(keys));
  }

  private void write(LocalDate day, IOConsumer<IndexWriter> change) {
    try {
      index(day).write(change);
    } catch (IOException | AlreadyClosedException e) {
      throw failure("write to", e);
    }
  }

  /** Searches one of {@link #days}. */
  <T> T read(LocalDate day, IOFunction<IndexSearcher, T> search) {
    try {
      return index(day).read(search);
    } catch (IOException | AlreadyClosedException e) {
      throw failure("read", e);
    }
  }

  private synchronized DayIndex index(LocalDate day) throws IOException {
    if (closed) {
      throw new AlreadyClosedException("the server is stopping");
    }
    DayIndex index = indices.get(day);
    if (index == null || index.broken()) {
      IOUtils.closeWhileHandlingException(index);
      Path path = Files.createDirectories(folder.resolve(day.toString()));
      // A commit syncs the index's own folder, but not the entry that leads to it.
      IOUtils.fsync(folder, true);
      index = DayIndex.open(path);
      indices.put(day, index);
    }
    return index;
  }

  private StorageException failure(String verb, Exception cause) {
    return new StorageException(
        "cannot " + verb + " the indices in " + folder + ": " + cause, cause);
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      IOUtils.close(indices.values());
    } catch (IOException e) {
      throw failure("close", e);
    }
  }
}
