package org.example.agent;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Ways of handing work on. The work gives another answer each time, unless it is replayed. */
@SuppressWarnings("FutureReturnValueIgnored") // Applications do fire and forget.
final class Scenarios {
  /** Set in one of the two JVMs, so that their threads finish in another order. */
  private static final boolean SLOW = Boolean.getBoolean("slow");

  private final ExecutorService pool = Executors.newFixedThreadPool(2);
  private final ExecutorService single = Executors.newSingleThreadExecutor();
  private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
  private final CountDownLatch released = new CountDownLatch(1);
  private final CompletableFuture<String> late = new CompletableFuture<>();

  static String work() {
    try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:tasks;DB_CLOSE_DELAY=-1");
        ResultSet row = connection.createStatement().executeQuery("select rand()")) {
      row.next();
      return row.getDouble(1) + " " + UUID.randomUUID() + ";";
    } catch (SQLException e) {
      return "refused;";
    }
  }

  private static String slowWork() {
    pause(SLOW ? 200 : 0);
    return work();
  }

  private static void pause(long millis) {
    LockSupport.parkNanos(MILLISECONDS.toNanos(millis));
  }

  Object submitted() throws Exception {
    Future<String> first = pool.submit(Scenarios::slowWork);
    Future<String> second = pool.submit(Scenarios::work);
    return first.get() + second.get();
  }

  Object executedLambda() {
    CompletableFuture<String> result = new CompletableFuture<>();
    pool.execute(() -> result.complete(work()));
    return result.join();
  }

  Object stages() {
    CompletableFuture<String> source = supplyAsync(Scenarios::slowWork, pool);
    pause(50);
    return source
        .thenApply(sofar -> sofar + work())
        .exceptionally(never -> work())
        .thenComposeAsync(sofar -> supplyAsync(() -> sofar + work()), pool)
        .thenCombine(supplyAsync(Scenarios::work), (a, b) -> a + b + work())
        .orTimeout(100, SECONDS)
        .join();
  }

  Object scheduled() throws Exception {
    scheduler.schedule(Scenarios::work, 4, SECONDS).cancel(false);
    scheduler.schedule(Scenarios::work, 3600, SECONDS);
    return scheduler.schedule(Scenarios::work, 20, MILLISECONDS).get();
  }

  Object forkJoin() throws Exception {
    return ForkJoinPool.commonPool().submit(Scenarios::work).get()
        + IntStream.range(0, 6).parallel().mapToObj(i -> work()).toList();
  }

  Object thread() throws Exception {
    FutureTask<String> task = new FutureTask<>(Scenarios::work);
    new Thread(task).start();
    return task.get();
  }

  Object rejected() throws Exception {
    ThreadPoolExecutor full = new ThreadPoolExecutor(1, 1, 0, SECONDS, new SynchronousQueue<>());
    CountDownLatch done = new CountDownLatch(1);
    full.submit(() -> done.await(100, SECONDS));
    try {
      return full.submit(Scenarios::work).get();
    } catch (RejectedExecutionException e) {
      full.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
      return full.submit(Scenarios::work).get();
    } finally {
      done.countDown();
      full.shutdown();
    }
  }

  Object afterTheResponse() {
    pool.execute(
        () -> {
          pause(300);
          work();
        });
    return "queued";
  }

  Object identity() {
    CompletableFuture<Runnable> seen = new CompletableFuture<>();
    ThreadPoolExecutor watching =
        new ThreadPoolExecutor(1, 1, 0, SECONDS, new LinkedBlockingQueue<>()) {
          @Override
          protected void beforeExecute(Thread thread, Runnable task) {
            seen.complete(task);
          }
        };
    Runnable task = Scenarios::work;
    watching.execute(task);
    watching.shutdown();
    return seen.join() == task;
  }

  Object thenPeriodicWorkOnTheSameThread() throws Exception {
    CountDownLatch ran = new CountDownLatch(2);
    Future<String> own = single.submit(Scenarios::work);
    Future<?> periodic =
        scheduler.scheduleWithFixedDelay(
            () ->
                single.execute(
                    () -> {
                      work();
                      ran.countDown();
                    }),
            0,
            5,
            MILLISECONDS);
    ran.await();
    periodic.cancel(false);
    return own.get();
  }

  Object tooLate() {
    Executors.newSingleThreadExecutor()
        .submit(
            () -> {
              released.await();
              return late.complete(work());
            });
    return "queued";
  }

  Object release() {
    released.countDown();
    return late.join();
  }

  Object tooLarge() {
    return "x".repeat(10 << 20);
  }
}
