package org.example.safety.tasks;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Someone else's work, which comes to run on a request's thread. */
@RestController
@SuppressWarnings("FutureReturnValueIgnored") // The request itself runs the work.
class Strangers {
  private final Work work;
  private final SynchronousQueue<Runnable> favours = new SynchronousQueue<>();
  private final Semaphore done = new Semaphore(0);
  private final ForkJoinPool pool = new ForkJoinPool(1);

  Strangers(Work work) {
    this.work = work;
    Aftermath.forEver(
        () -> {
          favours.take().run();
          done.release();
          return done;
        });
  }

  @GetMapping("/tasks/amongStrangers")
  String amongStrangers() throws Exception {
    CompletableFuture<String> shared = new CompletableFuture<>();
    byAStranger(() -> shared.thenRun(work::read));
    shared.complete("done");
    return pool.submit(
            () -> {
              byAStranger(() -> pool.execute(work::read));
              ForkJoinTask.helpQuiesce();
              return work.read();
            })
        .get();
  }

  private void byAStranger(Runnable favour) throws InterruptedException {
    favours.put(favour);
    done.acquire();
  }
}
