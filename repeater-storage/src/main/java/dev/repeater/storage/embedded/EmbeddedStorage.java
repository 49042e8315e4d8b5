package dev.repeater.storage.embedded;

import com.zaxxer.hikari.HikariDataSource;
import dev.repeater.storage.Storage;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.bus.DirectBus;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.lucene.LuceneRecordingStore;
import dev.repeater.storage.lucene.LuceneResultStore;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.result.ResultStore;
import dev.repeater.storage.seal.Sealer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.util.IOUtils;

/** A direct bus, Lucene and H2 in a data folder, which one process holds at a time. */
public final class EmbeddedStorage implements Storage {
  private static final String RECORDINGS = "recordings";
  private static final String RESULTS = "results";
  private static final String METADATA = "metadata";

  /**
   * By default H2 holds a commit in memory for half a second, closes itself before the server has
   * finished stopping, and copies failed statements into a trace file.
   */
  private static final String H2_SETTINGS =
      ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

  private final MessageBus bus = new DirectBus();
  private final Deque<Closeable> opened;
  private final Sealer sealer;
  private final LuceneRecordingStore recordings;
  private final LuceneResultStore results;
  private final Metadata metadata;

  private EmbeddedStorage(Path folder, Deque<Closeable> opened) throws IOException {
    this.opened = opened;
    Directory root = new NIOFSDirectory(PrivateFiles.folder(folder));
    opened.push(root);
    opened.push(root.obtainLock("server.lock"));
    boolean hasData =
        Stream.of(RECORDINGS, RESULTS, METADATA).map(folder::resolve).anyMatch(Files::exists);
    sealer = new Sealer(Manifest.key(folder, hasData));
    recordings = new LuceneRecordingStore(PrivateFiles.folder(folder.resolve(RECORDINGS)));
    opened.push(recordings::close);
    results = new LuceneResultStore(PrivateFiles.folder(folder.resolve(RESULTS)));
    opened.push(results::close);
    Path database = PrivateFiles.folder(folder.resolve(METADATA)).resolve("repeater");
    // On an ordinary file channel, one interrupted caller would close the database for everyone.
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl("jdbc:h2:async:" + database + H2_SETTINGS);
    pool.setUsername("");
    pool.setPassword("");
    // The database closes with its last connection, so none is retired.
    pool.setMaxLifetime(0);
    opened.push(pool);
    metadata = Metadata.open(pool);
    // This process is the only console, so any agent on record was left by one that was killed.
    metadata.agents().clear();
  }

  /**
   * Opens a data folder, making it first if need be.
   *
   * @throws StorageException if it is in use, cannot be written, lacks its key or is too new
   */
  public static EmbeddedStorage open(Path dataFolder) {
    Path folder = dataFolder.toAbsolutePath().normalize();
    if (folder.toString().contains(";") || folder.toString().contains("\\")) {
      throw new StorageException(
          "the data folder "
              + folder
              + " has a semicolon or a backslash in its path, which H2 misreads");
    }
    Deque<Closeable> opened = new ArrayDeque<>();
    try {
      return new EmbeddedStorage(folder, opened);
    } catch (IOException e) {
      IOUtils.closeWhileHandlingException(opened);
      throw new StorageException("the data folder " + folder + " " + explain(e), e);
    } catch (RuntimeException e) {
      IOUtils.closeWhileHandlingException(opened);
      throw e;
    }
  }

  private static String explain(IOException e) {
    if (e instanceof LockObtainFailedException) {
      return "is in use by another Repeater server";
    } else if (e instanceof AccessDeniedException) {
      return "cannot be written: permission denied for " + e.getMessage();
    } else if (e instanceof FileAlreadyExistsException) {
      return "cannot be made: " + e.getMessage() + " is a file";
    } else if (e instanceof NoSuchFileException) {
      return "cannot be written: " + e.getMessage() + " cannot be created";
    }
    return "cannot be written: " + e.getMessage();
  }

  @Override
  public MessageBus bus() {
    return bus;
  }

  @Override
  public RecordingStore recordings() {
    return recordings;
  }

  @Override
  public ResultStore results() {
    return results;
  }

  @Override
  public Metadata metadata() {
    return metadata;
  }

  @Override
  public Sealer sealer() {
    return sealer;
  }

  @Override
  public void close() {
    try {
      IOUtils.close(opened);
    } catch (IOException e) {
      throw new StorageException("the data folder was not closed cleanly: " + e.getMessage(), e);
    } finally {
      opened.clear();
    }
  }
}
