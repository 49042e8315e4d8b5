package dev.repeater.storage.lucene;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.storage.Tally;
import dev.repeater.storage.seal.Sealed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;

/** The ways of reading {@link Row}s from one index. */
final class Searches {
  private Searches() {}

  /** Reads the summaries of the first matches in the order of their ids. */
  static <S> IOFunction<IndexSearcher, List<S>> summaries(
      Query query, boolean descending, int limit, Function<Input, S> reader) {
    return searcher ->
        top(searcher, query, descending, limit, (summary, doc) -> reader.apply(summary));
  }

  /** Reads the first matches whole, in the order of their ids. */
  static <T> IOFunction<IndexSearcher, List<T>> whole(
      Query query, int limit, BiFunction<Input, Sealed, T> reader) {
    return searcher ->
        top(
            searcher,
            query,
            false,
            limit,
            (summary, doc) -> reader.apply(summary, sealed(searcher, doc)));
  }

  /** Adds to {@code counts} the number of matches that have each value of a field. */
  static IOFunction<IndexSearcher, Map<String, Long>> tally(
      Query query, String field, Map<String, Long> counts) {
    return searcher -> {
      Weight weight =
          searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
      for (LeafReaderContext segment : searcher.getIndexReader().leaves()) {
        Scorer matches = weight.scorer(segment);
        if (matches != null) {
          tally(segment, matches.iterator(), field, counts);
        }
      }
      return counts;
    };
  }

  static List<Tally> largestFirst(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> new Tally(count.getKey(), count.getValue()))
        .sorted(Tally.LARGEST_FIRST)
        .toList();
  }

  private static void tally(
      LeafReaderContext segment, DocIdSetIterator matches, String field, Map<String, Long> counts)
      throws IOException {
    SortedSetDocValues values = DocValues.getSortedSet(segment.reader(), field);
    Bits live = segment.reader().getLiveDocs();
    int[] byOrdinal = new int[(int) values.getValueCount()];
    for (int doc = matches.nextDoc();
        doc != DocIdSetIterator.NO_MORE_DOCS;
        doc = matches.nextDoc()) {
      if ((live == null || live.get(doc)) && values.advanceExact(doc)) {
        for (int left = values.docValueCount(); left > 0; left--) {
          byOrdinal[(int) values.nextOrd()]++;
        }
      }
    }
    for (int ordinal = 0; ordinal < byOrdinal.length; ordinal++) {
      if (byOrdinal[ordinal] > 0) {
        counts.merge(
            values.lookupOrd(ordinal).utf8ToString(), (long) byOrdinal[ordinal], Long::sum);
      }
    }
  }

  // The id has doc values but no terms, which is what skipping by the sort field would need.
  @SuppressWarnings("deprecation")
  private static <T> List<T> top(
      IndexSearcher searcher, Query query, boolean descending, int limit, RowReader<T> reader)
      throws IOException {
    List<T> rows = new ArrayList<>();
    if (limit > 0) {
      SortField byId = new SortField(Row.ID, SortField.Type.STRING, descending);
      byId.setOptimizeSortWithIndexedData(false);
      StoredFields stored = searcher.storedFields();
      for (ScoreDoc hit : searcher.search(query, limit, new Sort(byId)).scoreDocs) {
        BytesRef summary = stored.document(hit.doc).getBinaryValue(Row.SUMMARY);
        rows.add(reader.read(new Input(summary.bytes, summary.offset, summary.length), hit.doc));
      }
    }
    return rows;
  }

  private static Sealed sealed(IndexSearcher searcher, int doc) throws IOException {
    List<LeafReaderContext> segments = searcher.getIndexReader().leaves();
    LeafReaderContext segment = segments.get(ReaderUtil.subIndex(doc, segments));
    BinaryDocValues values = DocValues.getBinary(segment.reader(), Row.SEALED);
    if (!values.advanceExact(doc - segment.docBase)) {
      throw new FormatException("an indexed row has no payload");
    }
    return Sealed.read(BytesRef.deepCopyOf(values.binaryValue()).bytes);
  }

  private interface RowReader<T> {
    T read(Input summary, int doc) throws IOException;
  }
}
