package dev.repeater.replay.engine;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Payloads;
import dev.repeater.payload.SqlStatement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the other recordings that can supply an unmatched read, or that made it needless. */
final class Donors {
  private static final int INDEXED_BEFORE = 50_000;
  private static final int INDEXED_AFTER = 5_000;
  private static final int CANDIDATES = 3;
  private static final int MAX_CHANGERS = 6;
  private static final int MAX_LENT = 200;
  private static final int MAX_LENT_BYTES = 2 << 20;

  /** A shorter value, such as the id 7, means something only together with its table. */
  private static final int DISTINCTIVE_LENGTH = 6;

  private static final int LONGEST_VALUE = 256;

  /** Stands for all of a table's values. */
  private static final String ANY_VALUE = "";

  private record Index(List<String> ids, Postings reads, Postings writes, Postings paths) {
    /** Returns how many of the indexed recordings come before this one. */
    int before(String id) {
      int found = Collections.binarySearch(ids, id);
      return found < 0 ? -found - 1 : found;
    }
  }

  private final Library library;
  private final Collection<String> firsts;
  private final String last;
  private @Nullable Index index;

  Donors(Library library, Collection<String> firsts, String last) {
    this.library = library;
    this.firsts = firsts;
    this.last = last;
  }

  /** A recording that is only asked for help is passed over if it is damaged. */
  Optional<Recording> load(String id) {
    try {
      return library.load(id);
    } catch (FormatException damaged) {
      return Optional.empty();
    }
  }

  /**
   * Returns the identical read of the nearest earlier recording that has one, or else of the
   * nearest later one. The reads that followed it come along, as a cache often loads in steps.
   */
  List<Call> lend(Read wanted, String borrower) {
    Index index = index();
    int hash = wanted.hashCode();
    int place = index.before(borrower);
    int[] earlier = index.reads.highest(hash, place, CANDIDATES);
    int[] later = index.reads.lowest(hash, place, index.ids.size(), CANDIDATES);
    return IntStream.concat(
            IntStream.range(0, earlier.length).map(i -> earlier[earlier.length - 1 - i]),
            IntStream.of(later))
        .mapToObj(index.ids::get)
        .filter(id -> !id.equals(borrower))
        .flatMap(id -> load(id).stream())
        .map(lender -> readsFrom(wanted, lender))
        .filter(reads -> !reads.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Returns the earliest recordings before the reader that wrote the read's longest arguments. */
  List<String> writers(Call read, String reader) {
    Index index = index();
    int place = index.before(reader);
    return longestArguments(read)
        .flatMapToInt(
            value -> IntStream.of(index.writes.lowest(hash(value, read), 0, place, CANDIDATES)))
        .mapToObj(index.ids::get)
        .toList();
  }

  /**
   * Returns the nearest recordings on both sides that changed what a replay may have taken from a
   * cache: those that wrote a skipped read's arguments, to the same path, or to the read's table.
   */
  List<String> changers(Recording recording, Outcome outcome) {
    Index index = index();
    int place = index.before(recording.id());
    int path = path(recording);
    Set<Read> made = new HashSet<>();
    outcome.calls().forEach(call -> made.add(Read.of(call)));
    // A recording that hit the cache lacks the read, but the path's earliest ones tend to have it.
    Stream<Recording> earliest =
        IntStream.of(index.paths.lowest(path, 0, place, CANDIDATES))
            .mapToObj(index.ids::get)
            .flatMap(id -> load(id).stream());
    List<Call> skipped =
        Stream.concat(Stream.of(recording), earliest)
            .flatMap(reader -> reader.calls().stream())
            .filter(call -> isLendable(call) && made.add(Read.of(call)))
            .limit(CANDIDATES)
            .toList();
    Set<Integer> hashes = new LinkedHashSet<>();
    skipped.forEach(read -> longestArguments(read).forEach(value -> hashes.add(hash(value, read))));
    hashes.add(path);
    skipped.forEach(read -> hashes.add(hash(ANY_VALUE, read)));
    return hashes.stream()
        .flatMapToInt(
            hash ->
                IntStream.concat(
                    IntStream.of(index.writes.highest(hash, place, 1)),
                    IntStream.of(index.writes.lowest(hash, place + 1, index.ids.size(), 1))))
        .distinct()
        .limit(MAX_CHANGERS)
        .mapToObj(index.ids::get)
        .toList();
  }

  private static Stream<String> longestArguments(Call read) {
    Set<String> arguments = new TreeSet<>();
    collect(read.request(), arguments);
    return arguments.stream()
        .sorted(Comparator.comparingInt(String::length).reversed())
        .limit(CANDIDATES);
  }

  /** Hashes what an entry call addresses: an HTTP request's path, or else the operation. */
  private static int path(Recording recording) {
    Call entry = recording.entry();
    try {
      boolean http = entry.request().codec().equals(Payload.HTTP);
      return (http ? entry.request().tree().get("path").toString() : entry.operation()).hashCode();
    } catch (FormatException damaged) {
      return 0;
    }
  }

  private static List<Call> readsFrom(Read wanted, Recording lender) {
    List<Call> reads = new ArrayList<>();
    long bytes = 0;
    for (Call call : lender.calls()) {
      if (isLendable(call) && (!reads.isEmpty() || Read.of(call).equals(wanted))) {
        Payload response = call.response();
        bytes += call.request().size() + (response == null ? 0L : response.size());
        if (!reads.isEmpty() && (reads.size() == MAX_LENT || bytes > MAX_LENT_BYTES)) {
          break;
        }
        reads.add(call.toBuilder().lender(lender.id()).build());
      }
    }
    return reads;
  }

  private static boolean isLendable(Call call) {
    return call.effect() == Effect.READ && call.response() != null && call.error() == null;
  }

  private synchronized Index index() {
    if (index == null) {
      Set<String> ids = new TreeSet<>(firsts);
      ids.addAll(library.around(last, INDEXED_BEFORE, INDEXED_AFTER));
      Index built = new Index(List.copyOf(ids), new Postings(), new Postings(), new Postings());
      for (int i = 0; i < ids.size(); i++) {
        int number = i;
        load(built.ids.get(i)).ifPresent(recording -> add(recording, number, built));
      }
      built.reads.sort();
      built.writes.sort();
      built.paths.sort();
      index = built;
    }
    return index;
  }

  private static void add(Recording recording, int number, Index index) {
    Set<Integer> reads = new HashSet<>();
    Set<Integer> writes = new HashSet<>();
    for (Call call : recording.calls()) {
      // An incomplete recording's read may lack rows.
      if (isLendable(call) && recording.incomplete() == null) {
        reads.add(Read.of(call).hashCode());
      } else if (call.effect().mayWrite()) {
        Set<String> values = new HashSet<>(Set.of(ANY_VALUE));
        collect(call.request(), values);
        // A key that the database generated is in the answer.
        collect(call.response(), values);
        values.forEach(value -> writes.add(hash(value, call)));
      }
    }
    int path = path(recording);
    index.paths.add(path, number);
    if (!writes.isEmpty()) {
      writes.add(path);
    }
    reads.forEach(hash -> index.reads.add(hash, number));
    writes.forEach(hash -> index.writes.add(hash, number));
  }

  private static int hash(String value, Call call) {
    if (value.length() >= DISTINCTIVE_LENGTH || !Payloads.isSql(call)) {
      return value.hashCode();
    }
    String subject = SqlStatement.of(call.operation()).subject();
    return (subject.substring(subject.indexOf(' ') + 1) + " " + value).hashCode();
  }

  private static void collect(@Nullable Payload payload, Set<String> values) {
    try {
      collect(Payloads.decode(payload), values);
    } catch (FormatException damaged) {
      // It offers no value. Its own recording's result reports the damage.
    }
  }

  private static void collect(Value value, Set<String> values) {
    switch (value.kind()) {
      case LIST -> value.items().forEach(item -> collect(item, values));
      case OBJECT -> value.fields().values().forEach(field -> collect(field, values));
      case TEXT, NUMBER -> {
        String text = value.toString();
        if (!text.isEmpty() && text.length() <= LONGEST_VALUE) {
          values.add(text);
        }
      }
      case NULL, BOOLEAN, BYTES -> {}
    }
  }
}
