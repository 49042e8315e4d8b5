package dev.repeater.e2e.dice;

import static java.util.Arrays.asList;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import com.fasterxml.uuid.impl.UUIDUtil;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.chrono.ThaiBuddhistDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomStringUtils;
import org.joda.time.DateTime;

/** The application's endpoints. The property {@code change} makes another build of some. */
@SuppressWarnings({"JavaUtilDate", "JavaTimeDefaultTimeZone"}) // These are what is under test.
final class Rolls {
  private static final int CHANGE = Integer.getInteger("change", 0);
  private static final Supplier<Instant> NOW = Instant::now;
  private static final Random RANDOM = new Random();
  private static final ExecutorService POOL = Executors.newFixedThreadPool(4);
  private static final List<NoArgGenerator> GENERATORS =
      asList(
          Generators.timeBasedGenerator(),
          Generators.timeBasedReorderedGenerator(),
          Generators.timeBasedEpochGenerator(),
          Generators.randomBasedGenerator());

  private Rolls() {}

  static Object clocks(String unused) {
    Clock utc = Clock.systemUTC();
    return asList(
        System.currentTimeMillis(),
        new Date().getTime(),
        Calendar.getInstance().getTimeInMillis(),
        new GregorianCalendar(Locale.UK).getTimeInMillis(),
        NOW.get(),
        LocalDateTime.now(),
        LocalTime.now(ZoneId.of("Asia/Tokyo")),
        OffsetDateTime.now(utc),
        OffsetTime.now(),
        ZonedDateTime.now(),
        utc.instant(),
        utc.millis(),
        Clock.tick(Clock.offset(utc, Duration.ofHours(1)), Duration.ofMillis(2)).instant(),
        DateTime.now());
  }

  static Object dates(String unused) {
    return asList(
        LocalDate.now(ZoneOffset.UTC),
        YearMonth.now(),
        MonthDay.now(),
        Year.now(),
        ThaiBuddhistDate.now().toEpochDay());
  }

  static Object randoms(String unused) {
    byte[] bytes = new byte[8];
    new SecureRandom().nextBytes(bytes);
    ThreadLocalRandom local = ThreadLocalRandom.current();
    return asList(
        Math.random(),
        asList(RANDOM.nextInt(), RANDOM.nextInt(1000), RANDOM.nextLong(), RANDOM.nextBoolean()),
        asList(RANDOM.nextFloat(), RANDOM.nextDouble(), RANDOM.nextGaussian()),
        asList(local.nextInt(-9, 9), local.nextLong(1L << 40), local.nextDouble(5, 6)),
        new SplittableRandom().nextLong(Long.MIN_VALUE, Long.MAX_VALUE),
        Arrays.toString(bytes),
        new BigInteger(130, new SecureRandom()),
        Arrays.toString(RANDOM.ints(3).toArray()),
        Arrays.toString(local.longs(3, 10, 1000).toArray()),
        Arrays.toString(RANDOM.doubles(1, 2).limit(3).toArray()),
        RandomStringUtils.insecure().nextAlphanumeric(12),
        RandomStringUtils.secure().nextAlphabetic(12));
  }

  @SuppressWarnings("JdkObsolete") // A list without random access is shuffled another way.
  static Object shuffles(String unused) {
    List<Integer> array = numbers();
    List<Integer> linked = new LinkedList<>(array);
    Collections.shuffle(array);
    Collections.shuffle(linked, RANDOM);
    return asList(array, linked);
  }

  static Object seededShuffle(String unused) {
    List<Integer> numbers = numbers();
    Collections.shuffle(numbers, new Random(7));
    try {
      Collections.shuffle(Collections.unmodifiableList(numbers));
      return "shuffled a list that cannot be changed";
    } catch (UnsupportedOperationException e) {
      return numbers;
    }
  }

  private static List<Integer> numbers() {
    return IntStream.range(0, 20).boxed().collect(Collectors.toCollection(ArrayList::new));
  }

  static Object uuids(String unused) {
    List<UUID> ids = Stream.generate(UUID::randomUUID).limit(2).collect(Collectors.toList());
    ids.add(UUID.randomUUID());
    for (NoArgGenerator generator : GENERATORS) {
      ids.addAll(asList(generator.generate(), generator.generate()));
    }
    return ids;
  }

  static Object tasks(String unused) {
    List<CompletableFuture<Object>> results = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      results.add(CompletableFuture.supplyAsync(() -> asList(Math.random(), NOW.get()), POOL));
    }
    return results.stream().map(CompletableFuture::join).collect(Collectors.toList());
  }

  static Object bounded(String unused) {
    return ThreadLocalRandom.current().nextInt(100 * CHANGE, 100 * CHANGE + 10);
  }

  static Object parsedUuid(String text) {
    UUID parsed = System.currentTimeMillis() > 0 ? UUIDUtil.uuid(text) : UUIDUtil.nilUUID();
    return new UUID(parsed.getMostSignificantBits(), parsed.getLeastSignificantBits() + CHANGE);
  }

  static Object fixedClock(String unused) {
    return Instant.now(Clock.fixed(Instant.EPOCH.plusSeconds(CHANGE), ZoneOffset.UTC));
  }

  static Object offsetClock(String unused) {
    return Clock.offset(Clock.systemUTC(), Duration.ofHours(CHANGE)).instant();
  }

  static Object waits(String unused) {
    long end = System.currentTimeMillis() + 50L * CHANGE;
    while (System.currentTimeMillis() < end) {
      // The new build spins here.
    }
    return "done";
  }

  static Object afterInitialiser(String unused) {
    return Lazy.SEED == 0 ? 0 : id();
  }

  private static long id() {
    return RANDOM.nextLong();
  }

  private static final class Lazy {
    static final long SEED = id();
  }
}
