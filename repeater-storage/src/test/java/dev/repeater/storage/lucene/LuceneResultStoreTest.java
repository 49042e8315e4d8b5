package dev.repeater.storage.lucene;

import dev.repeater.storage.result.ResultStore;
import dev.repeater.storage.result.ResultStoreContract;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

class LuceneResultStoreTest extends ResultStoreContract {
  private LuceneResultStore store;

  @BeforeEach
  void open(@TempDir Path folder) {
    store = new LuceneResultStore(folder);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Override
  protected ResultStore store() {
    return store;
  }
}
