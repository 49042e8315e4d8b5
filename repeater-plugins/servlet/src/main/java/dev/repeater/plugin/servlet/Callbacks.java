package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.OwnFrames;
import dev.repeater.agent.api.Task;
import java.io.IOException;
import javax.servlet.AsyncEvent;
import javax.servlet.AsyncListener;
import javax.servlet.ReadListener;
import javax.servlet.WriteListener;

/** Wraps the application's callbacks so that they run inside one task. */
final class Callbacks {
  private final Agent agent;
  private final Task task;

  Callbacks(Agent agent, Task task) {
    this.agent = agent;
    this.task = task;
  }

  void end() {
    task.end();
  }

  /** The task ends with the work. */
  Work follow(Runnable work) {
    return () -> runLast(work::run);
  }

  /** The task ends with the last event, after which the container forgets the listener. */
  OwnListener follow(AsyncListener listener) {
    return new OwnListener() {
      @Override
      public void onTimeout(AsyncEvent event) throws IOException {
        run(() -> listener.onTimeout(event));
      }

      @Override
      public void onError(AsyncEvent event) throws IOException {
        run(() -> listener.onError(event));
      }

      @Override
      public void onComplete(AsyncEvent event) throws IOException {
        runLast(() -> listener.onComplete(event));
      }

      @Override
      public void onStartAsync(AsyncEvent event) throws IOException {
        runLast(() -> listener.onStartAsync(event));
      }
    };
  }

  ReadListener follow(ReadListener listener, Exchange exchange) {
    return new ReadListener() {
      @Override
      public void onDataAvailable() throws IOException {
        run(listener::onDataAvailable);
      }

      @Override
      public void onAllDataRead() throws IOException {
        synchronized (exchange) {
          exchange.input().reachedEnd();
        }
        run(listener::onAllDataRead);
      }

      @Override
      public void onError(Throwable error) {
        run(() -> listener.onError(error));
      }
    };
  }

  WriteListener follow(WriteListener listener) {
    return new WriteListener() {
      @Override
      public void onWritePossible() throws IOException {
        run(listener::onWritePossible);
      }

      @Override
      public void onError(Throwable error) {
        run(() -> listener.onError(error));
      }
    };
  }

  private <E extends Exception> void run(Step<E> step) throws E {
    Task displaced = agent.enter(task);
    try {
      step.run();
    } catch (Throwable thrown) {
      OwnFrames.removeFrom(thrown);
      throw thrown;
    } finally {
      agent.enter(displaced);
    }
  }

  private <E extends Exception> void runLast(Step<E> step) throws E {
    try {
      run(step);
    } finally {
      task.end();
    }
  }

  /** Work that already carries its task. */
  interface Work extends Runnable {}

  private interface Step<E extends Exception> {
    void run() throws E;
  }
}
