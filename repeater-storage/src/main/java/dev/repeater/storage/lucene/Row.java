package dev.repeater.storage.lucene;

import dev.repeater.model.RecordingIds;
import dev.repeater.model.io.Output;
import dev.repeater.storage.seal.Sealed;
import java.io.IOException;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/**
 * The document that both stores keep: a recording's id within a scope (an app or a run), a summary,
 * a sealed payload, and keywords to filter and count by.
 */
final class Row {
  static final String KEY = "key";
  static final String SCOPE = "scope";
  static final String ID = "id";
  static final String MILLIS = "millis";
  static final String SUMMARY = "summary";
  static final String SEALED = "sealed";

  private final Document document = new Document();
  private final Term key;

  Row(String scope, String id, Output summary, Sealed sealed) {
    key = key(scope, id);
    keyword(KEY, key.text()).keyword(SCOPE, scope);
    document.add(new SortedDocValuesField(ID, new BytesRef(id)));
    document.add(new LongPoint(MILLIS, millis(id)));
    document.add(new StoredField(SUMMARY, summary.array(), 0, summary.size()));
    // Stored fields are compressed in blocks, which on ciphertext costs time and saves nothing.
    document.add(new BinaryDocValuesField(SEALED, new BytesRef(sealed.bytes())));
  }

  /** The scope is part of the key, so that one app's agent cannot replace another's recording. */
  static Term key(String scope, String id) {
    return new Term(KEY, scope + '/' + id);
  }

  static long millis(String id) {
    return RecordingIds.time(id).toEpochMilli();
  }

  Row keyword(String field, Object value) {
    document.add(new StringField(field, value.toString(), Store.NO));
    return this;
  }

  /** Adds a keyword that {@link Searches#tally} can count. A field may have several. */
  Row counted(String field, String value) {
    document.add(new SortedSetDocValuesField(field, new BytesRef(value)));
    return keyword(field, value);
  }

  void writeTo(IndexWriter writer) throws IOException {
    writer.updateDocument(key, document);
  }
}
