package org.example.safety.tasks;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.util.concurrent.DefaultEventExecutor;
import java.util.Collections;
import java.util.Timer;
import java.util.TimerTask;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Work that a request hands on and then waits for. */
@RestController
@RequestMapping("/tasks")
@SuppressWarnings("FutureReturnValueIgnored") // Applications do fire and forget.
class Handovers {
  private static final boolean JAVA_8 =
      "1.8".equals(System.getProperty("java.specification.version"));

  private final Work work;
  private final Timer timer = new Timer(true);
  private final ExecutorService pool = Executors.newFixedThreadPool(2, Work::daemon);
  private final ScheduledExecutorService scheduler =
      Executors.newScheduledThreadPool(1, Work::daemon);

  Handovers(Work work) {
    this.work = work;
  }

  @GetMapping("/submitted")
  String submitted() throws Exception {
    Future<String> first = pool.submit(work::readSlowly);
    Future<String> second = pool.submit(work::read);
    return first.get() + second.get();
  }

  @GetMapping("/executed")
  String executed() {
    return executeOn(pool);
  }

  private String executeOn(Executor executor) {
    CompletableFuture<String> result = new CompletableFuture<>();
    executor.execute(() -> result.complete(work.read()));
    return result.join();
  }

  @GetMapping("/stages")
  String stages() throws Exception {
    CompletableFuture<String> source = supplyAsync(work::readSlowly, pool);
    Work.pause(50);
    CompletableFuture<String> last =
        source
            .thenApply(sofar -> sofar + work.read())
            .exceptionally(never -> work.read())
            .thenComposeAsync(sofar -> supplyAsync(() -> sofar + work.read()), pool)
            .thenCombine(supplyAsync(work::read), (a, b) -> a + b + work.read());
    if (!JAVA_8) {
      CompletableFuture.class
          .getMethod("orTimeout", long.class, TimeUnit.class)
          .invoke(last, 100, SECONDS);
    }
    return last.join();
  }

  @GetMapping("/async")
  String async() {
    CompletableFuture<String> first = work.readAsync();
    return work.readAsync().join() + first.join();
  }

  @GetMapping("/answeredLater")
  Callable<String> answeredLater() {
    return () -> work.read() + executed();
  }

  @GetMapping("/scheduled")
  String scheduled() throws Exception {
    scheduler.schedule(work::read, 4, SECONDS).cancel(false);
    scheduler.schedule(work::read, 3600, SECONDS);
    return scheduler.schedule(work::read, 20, MILLISECONDS).get();
  }

  @GetMapping("/delayed")
  String delayed() throws Exception {
    if (JAVA_8) {
      return executeOn(task -> scheduler.schedule(() -> pool.execute(task), 20, MILLISECONDS));
    }
    return executeOn(
        (Executor)
            CompletableFuture.class
                .getMethod("delayedExecutor", long.class, TimeUnit.class, Executor.class)
                .invoke(null, 20, MILLISECONDS, pool));
  }

  @GetMapping("/timed")
  String timed() {
    TimerTask cancelled = timerTask(work::read);
    timer.schedule(cancelled, 4000);
    cancelled.cancel();
    Timer own = new Timer();
    own.schedule(timerTask(work::read), 4000);
    own.cancel();
    return executeOn(task -> timer.schedule(timerTask(task), 20));
  }

  static TimerTask timerTask(Runnable body) {
    return new TimerTask() {
      @Override
      public void run() {
        body.run();
      }
    };
  }

  @GetMapping("/forkJoin")
  String forkJoin() throws Exception {
    return ForkJoinPool.commonPool().submit(work::read).get()
        + IntStream.range(0, 6).parallel().mapToObj(i -> work.read()).collect(Collectors.joining());
  }

  @GetMapping("/parallelDraws")
  String parallelDraws() {
    return IntStream.range(0, 200)
        .parallel()
        .mapToObj(i -> UUID.randomUUID().toString())
        .collect(Collectors.joining(" "));
  }

  @GetMapping("/thread")
  String thread() {
    return executeOn(task -> new Thread(task).start());
  }

  @GetMapping("/threadPerTask")
  String threadPerTask() throws Exception {
    ExecutorService threads = virtualWherePossible();
    Future<String> first = threads.submit(work::readSlowly);
    Future<String> second = threads.submit(() -> pool.submit(work::read).get() + work.read());
    String all = first.get() + second.get() + supplyAsync(work::read, threads).join();
    threads.shutdown();
    return all;
  }

  /** Virtual threads and their carriers must never wait for one lock of the agent's. */
  @GetMapping("/crowd")
  String crowd() throws Exception {
    ExecutorService threads = virtualWherePossible();
    Callable<Object> turns =
        () -> {
          for (int turn = 0; turn < 200; turn++) {
            pool.submit(() -> {}).get();
          }
          return "done";
        };
    for (Future<?> one : threads.invokeAll(Collections.nCopies(50, turns))) {
      one.get();
    }
    threads.shutdown();
    return work.read();
  }

  private static ExecutorService virtualWherePossible() throws ReflectiveOperationException {
    try {
      return (ExecutorService)
          Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    } catch (NoSuchMethodException olderJava) {
      return Executors.newCachedThreadPool();
    }
  }

  @GetMapping("/threadKind")
  String threadKind() {
    return Thread.currentThread().getClass().getSimpleName();
  }

  @GetMapping("/tomcat")
  String tomcat() throws Exception {
    ExecutorService own =
        new org.apache.tomcat.util.threads.ThreadPoolExecutor(
            1, 1, 0, SECONDS, new LinkedBlockingQueue<>());
    String both = executeOn(own) + own.submit(work::read).get();
    own.shutdown();
    return both;
  }

  /** Its threads start on demand, and outlive the request. */
  @GetMapping("/jetty")
  String jetty() throws Exception {
    QueuedThreadPool own = new QueuedThreadPool(4, 1);
    own.setDaemon(true);
    own.setReservedThreads(0);
    own.start();
    return executeOn(own) + executeOn(own);
  }

  @GetMapping("/netty")
  String netty() throws Exception {
    DefaultEventExecutor own = new DefaultEventExecutor();
    String both = executeOn(own) + own.submit(work::read).get();
    own.shutdownGracefully(0, 1, SECONDS);
    return both;
  }

  @GetMapping("/shutDownWithWorkQueued")
  String shutDownWithWorkQueued() {
    ExecutorService own = Executors.newSingleThreadExecutor();
    own.submit(() -> new CountDownLatch(1).await(100, SECONDS));
    own.submit(work::read);
    own.shutdownNow();
    return work.read();
  }

  @GetMapping("/rejected")
  String rejected() throws Exception {
    ThreadPoolExecutor full = new ThreadPoolExecutor(1, 1, 0, SECONDS, new SynchronousQueue<>());
    CountDownLatch done = new CountDownLatch(1);
    full.submit(() -> done.await(100, SECONDS));
    try {
      return full.submit(work::read).get();
    } catch (RejectedExecutionException e) {
      full.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
      return full.submit(work::read).get();
    } finally {
      done.countDown();
      full.shutdown();
    }
  }

  @GetMapping("/cast")
  String cast() {
    CompletableFuture<String> seen = new CompletableFuture<>();
    ThreadPoolExecutor watching =
        new ThreadPoolExecutor(1, 1, 0, SECONDS, new LinkedBlockingQueue<>()) {
          @Override
          protected void beforeExecute(Thread thread, Runnable task) {
            ((Named) task).seen.complete("its own type");
          }
        };
    watching.execute(new Named(seen));
    watching.shutdown();
    return seen.join();
  }

  private static final class Named implements Runnable {
    final CompletableFuture<String> seen;

    Named(CompletableFuture<String> seen) {
      this.seen = seen;
    }

    @Override
    public void run() {}
  }

  /** Answers with how many bytes the heap has grown by while its recording is still open. */
  @GetMapping("/flood")
  String flood() throws InterruptedException {
    long before = usedHeap();
    ThreadPoolExecutor small =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            SECONDS,
            new ArrayBlockingQueue<>(500),
            new ThreadPoolExecutor.DiscardPolicy());
    ScheduledThreadPoolExecutor later = new ScheduledThreadPoolExecutor(1);
    later.setRemoveOnCancelPolicy(true);
    AtomicInteger ran = new AtomicInteger();
    for (int i = 0; i < 2_000_000; i++) {
      if (i % 20 == 0) {
        later.schedule(ran::incrementAndGet, 4, SECONDS).cancel(false);
      } else {
        small.execute(ran::incrementAndGet);
      }
    }
    later.shutdown();
    small.shutdown();
    small.awaitTermination(100, SECONDS);
    return Long.toString(usedHeap() - before);
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
