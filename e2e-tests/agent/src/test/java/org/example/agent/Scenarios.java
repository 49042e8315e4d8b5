package org.example.agent;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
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

  private static final Runnable SHARED = Scenarios::work;

  private final BlockingQueue<String> ticks = new LinkedBlockingQueue<>();
  private final Timer timer = new Timer(true);
  private final ExecutorService pool = Executors.newFixedThreadPool(2);
  private final ExecutorService single = Executors.newSingleThreadExecutor();
  private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(1);
  private final CountDownLatch released = new CountDownLatch(1);
  private final CompletableFuture<String> late = new CompletableFuture<>();

  static String work() {
    try (Connection connection =
            DriverManager.getConnection("jdbc:h2:mem:tasks;DB_CLOSE_DELAY=-1");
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

  Object threadPerTask() throws Exception {
    ExecutorService threads = virtualWherePossible();
    Future<String> first = threads.submit(Scenarios::slowWork);
    Future<String> second = threads.submit(() -> pool.submit(Scenarios::work).get() + work());
    return first.get() + second.get() + supplyAsync(Scenarios::work, threads).join();
  }

  /** Virtual threads and their carriers must never wait for one lock of the agent's. */
  Object crowd() throws Exception {
    ExecutorService threads = virtualWherePossible();
    List<Future<?>> all = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      all.add(
          threads.submit(
              () -> {
                for (int turn = 0; turn < 200; turn++) {
                  pool.submit(() -> {}).get();
                }
                return null;
              }));
    }
    for (Future<?> one : all) {
      one.get();
    }
    return work();
  }

  private static ExecutorService virtualWherePossible() throws ReflectiveOperationException {
    return Runtime.version().feature() < 21
        ? Executors.newCachedThreadPool()
        : (ExecutorService)
            Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
  }

  Object delayed() throws Exception {
    FutureTask<String> task = new FutureTask<>(Scenarios::work);
    CompletableFuture.delayedExecutor(20, MILLISECONDS, pool).execute(task);
    return task.get();
  }

  Object timed() throws Exception {
    TimerTask cancelled = timerTask(Scenarios::work);
    timer.schedule(cancelled, 4000);
    cancelled.cancel();
    Timer own = new Timer();
    own.schedule(timerTask(Scenarios::work), 4000);
    own.cancel();
    FutureTask<String> task = new FutureTask<>(Scenarios::work);
    timer.schedule(timerTask(task), 20);
    return task.get();
  }

  private static TimerTask timerTask(Runnable work) {
    return new TimerTask() {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  Object shutDownWithWorkQueued() {
    ExecutorService own = Executors.newSingleThreadExecutor();
    own.submit(() -> new CountDownLatch(1).await(100, SECONDS));
    own.submit(Scenarios::work);
    own.shutdownNow();
    return work();
  }

  Object startsPeriodicWork() {
    scheduler.scheduleAtFixedRate(twice(), 0, 5, MILLISECONDS);
    new Timer(true).schedule(timerTask(twice()), 0, 5);
    return "started";
  }

  private Runnable twice() {
    CountDownLatch left = new CountDownLatch(2);
    return () -> {
      if (left.getCount() > 0) {
        left.countDown();
        ticks.add(work());
      }
    };
  }

  Object ticks() throws InterruptedException {
    return ticks.take() + ticks.take() + ticks.take() + ticks.take();
  }

  Object usesAClassThatStartsAThread() throws Exception {
    return Sweeper.THREAD.isAlive() + pool.submit(Scenarios::work).get();
  }

  private static final class Sweeper {
    static final Thread THREAD = new Thread(() -> pause(3_600_000));

    static {
      THREAD.start();
    }
  }

  Object sharedWork() {
    pool.execute(SHARED);
    return "queued";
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
    ThreadPoolExecutor own = new ThreadPoolExecutor(1, 1, 0, SECONDS, new LinkedBlockingQueue<>());
    own.submit(
        () -> {
          released.await();
          return late.complete(work());
        });
    own.execute(SHARED);
    own.getQueue().clear();
    return "queued";
  }

  Object release() {
    released.countDown();
    return late.join();
  }
}
