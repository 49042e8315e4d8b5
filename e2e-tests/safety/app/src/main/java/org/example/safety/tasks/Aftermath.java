package org.example.safety.tasks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.example.safety.Build;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Work that goes on after its request has been answered. */
@RestController
@RequestMapping("/tasks")
@SuppressWarnings("FutureReturnValueIgnored") // Applications do fire and forget.
class Aftermath {
  private final Work work;
  private final Runnable shared;
  private final ExecutorService single = Executors.newSingleThreadExecutor(Work::daemon);
  private final ScheduledExecutorService scheduler =
      Executors.newScheduledThreadPool(1, Work::daemon);
  private final BlockingQueue<String> ticks = new LinkedBlockingQueue<>();
  private final BlockingQueue<String> errands = new ArrayBlockingQueue<>(100);
  private final BlockingQueue<String> batched = new LinkedBlockingQueue<>();
  private final BlockingQueue<Object> tools = new LinkedBlockingQueue<>();
  private final CountDownLatch released = new CountDownLatch(1);
  private final CompletableFuture<String> late = new CompletableFuture<>();
  private final AtomicBoolean refreshing = new AtomicBoolean();

  Aftermath(Work work) throws InterruptedException {
    this.work = work;
    shared = work::read;
    tools.add(new Object());
    tools.add(tools.take());
    forEver(() -> work.write(errands.take()));
    forEver(
        () -> {
          List<String> batch = new ArrayList<>();
          batch.add(batched.take());
          batched.drainTo(batch);
          return work.write(String.join(",", batch));
        });
  }

  static void forEver(Callable<?> turn) {
    Work.daemon(
            () -> {
              try {
                while (true) {
                  turn.call();
                }
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            })
        .start();
  }

  /** The new build changes a text that asks for it. */
  private static String asBuilt(String text) {
    return text.startsWith("changed") && Build.isNew() ? text + " again" : text;
  }

  @GetMapping("/writeOnPool")
  String writeOnPool(@RequestParam String text) {
    single.execute(
        () -> {
          Work.pause(100);
          work.write(asBuilt(text));
        });
    return "queued";
  }

  @GetMapping("/writeByQueue")
  String writeByQueue(@RequestParam String text) {
    errands.add(asBuilt(text) + " " + UUID.randomUUID());
    return "queued";
  }

  @GetMapping("/writeInBatch")
  String writeInBatch(@RequestParam String text) {
    batched.add(text);
    return "queued";
  }

  @GetMapping("/borrow")
  String borrow() throws InterruptedException {
    Object tool = tools.take();
    String answer = work.read();
    tools.put(tool);
    return answer;
  }

  @GetMapping("/startPeriodicWork")
  String startPeriodicWork() {
    scheduler.scheduleAtFixedRate(twice(), 0, 5, MILLISECONDS);
    new Timer(true).schedule(Handovers.timerTask(twice()), 0, 5);
    return "started";
  }

  private Runnable twice() {
    AtomicInteger left = new AtomicInteger(2);
    return () -> {
      if (left.get() > 0) {
        left.decrementAndGet();
        ticks.add(work.write("tick"));
      }
    };
  }

  @GetMapping("/ticks")
  String ticks() throws InterruptedException {
    return ticks.take() + ticks.take() + ticks.take() + ticks.take();
  }

  @GetMapping("/thenOtherWorkOnTheSameThread")
  String thenOtherWorkOnTheSameThread() throws Exception {
    CountDownLatch ran = new CountDownLatch(2);
    Future<String> own = single.submit(work::read);
    Runnable other =
        () -> {
          work.read();
          ran.countDown();
        };
    Future<?> periodic =
        scheduler.scheduleWithFixedDelay(() -> single.execute(other), 0, 5, MILLISECONDS);
    ran.await();
    periodic.cancel(false);
    return own.get();
  }

  @GetMapping("/useAClassThatStartsAThread")
  String useAClassThatStartsAThread() throws Exception {
    return Sweeper.THREAD.isAlive() + single.submit(work::read).get();
  }

  private static final class Sweeper {
    static final Thread THREAD = Work.daemon(() -> Work.pause(3_600_000));

    static {
      THREAD.start();
    }
  }

  @GetMapping("/startAnEndlessThread")
  String startAnEndlessThread() {
    if (!refreshing.getAndSet(true)) {
      forEver(
          () -> {
            work.read();
            Thread.sleep(3_600_000);
            return "refreshed";
          });
    }
    return work.read();
  }

  @GetMapping("/tooLate")
  String tooLate() {
    ThreadPoolExecutor own =
        new ThreadPoolExecutor(1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), Work::daemon);
    own.submit(
        () -> {
          released.await();
          return late.complete(work.write("late"));
        });
    own.execute(shared);
    own.getQueue().clear();
    return "queued";
  }

  @GetMapping("/release")
  String release() {
    released.countDown();
    return late.join();
  }

  @GetMapping("/sharedWork")
  String sharedWork() {
    single.execute(shared);
    return "queued";
  }
}
