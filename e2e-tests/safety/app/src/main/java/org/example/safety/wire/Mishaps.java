package org.example.safety.wire;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.IntUnaryOperator;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Sends the caller the stack trace of something that went wrong in a place that the agent edits. It
 * is a bare servlet because the frames of reflection change as a JVM warms up.
 */
final class Mishaps extends HttpServlet {
  private static final long serialVersionUID = 1;

  private final transient JdbcTemplate jdbc;
  private final transient ExecutorService pool = Executors.newSingleThreadExecutor();

  Mishaps(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setContentType("text/plain;charset=UTF-8");
    try {
      response.getWriter().print(attempt(request.getPathInfo().substring(1), request));
    } catch (Exception e) {
      e.printStackTrace(response.getWriter());
    }
  }

  @Override
  public void destroy() {
    pool.shutdown();
  }

  private Object attempt(String what, HttpServletRequest request) throws Exception {
    Callable<Object> failing = Mishaps::fail;
    switch (what) {
      case "servlet":
        return request.getInputStream() + " " + request.getReader();
      case "sql":
        return jdbc.update("INSERT INTO item VALUES (?, ?, ?)", 1, "twice", 0);
      case "pool":
        return pool.submit(failing).get();
      case "future":
        return CompletableFuture.supplyAsync(Mishaps::fail, pool).join();
      case "thread":
        FutureTask<Object> task = new FutureTask<>(failing);
        new Thread(task).start();
        return task.get();
      case "bound":
        return new Random().nextInt(-1);
      case "reference":
        IntUnaryOperator draw = new Random()::nextInt;
        return draw.applyAsInt(-1);
      case "zone":
        return LocalDate.now((ZoneId) request.getAttribute("absent"));
      case "stage":
        return CompletableFuture.completedFuture("tea").thenAccept(tea -> wrap()).get();
      case "no-set":
        return ((Set<?>) request.getAttribute("absent")).iterator();
      case "walk":
        Set<Thread.State> states = new HashSet<>();
        states.add(Thread.State.NEW);
        states.forEach(state -> fail());
        return states;
      default:
        return fail();
    }
  }

  private static void wrap() {
    try {
      fail();
    } catch (IllegalStateException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static Object fail() {
    throw new IllegalStateException("out of 茶");
  }
}
