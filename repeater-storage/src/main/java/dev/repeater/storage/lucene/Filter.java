package dev.repeater.storage.lucene;

import java.util.Collection;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** Builds a query for the rows of one scope. A null value sets no condition. */
final class Filter {
  private final BooleanQuery.Builder all = new BooleanQuery.Builder();
  private final String scope;

  Filter(String scope) {
    this.scope = scope;
    keyword(Row.SCOPE, scope);
  }

  Filter keyword(String field, @Nullable Object value) {
    return value == null ? this : and(new TermQuery(new Term(field, value.toString())));
  }

  Filter ids(@Nullable Collection<String> ids) {
    return ids == null
        ? this
        : and(
            new TermInSetQuery(
                Row.KEY, ids.stream().map(id -> Row.key(scope, id).bytes()).toList()));
  }

  /**
   * Leaves both bounds out. The range of times does the skipping and the ids settle its edges,
   * since a range of terms would visit every id in it.
   */
  Filter between(@Nullable String after, @Nullable String before) {
    if (after == null && before == null) {
      return this;
    }
    long from = after == null ? Long.MIN_VALUE : Row.millis(after);
    long to = before == null ? Long.MAX_VALUE : Row.millis(before);
    return and(LongPoint.newRangeQuery(Row.MILLIS, from, to))
        .and(SortedDocValuesField.newSlowRangeQuery(Row.ID, ref(after), ref(before), false, false));
  }

  Query query() {
    return all.build();
  }

  private Filter and(Query condition) {
    all.add(condition, Occur.FILTER);
    return this;
  }

  private static @Nullable BytesRef ref(@Nullable String id) {
    return id == null ? null : new BytesRef(id);
  }
}
