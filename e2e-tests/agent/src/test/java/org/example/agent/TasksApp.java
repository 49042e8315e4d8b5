package org.example.agent;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Serves each method of {@link Scenarios} under its name. */
public final class TasksApp extends HttpServlet {
  private final transient Scenarios scenarios = new Scenarios();

  public static void main(String[] arguments) throws Exception {
    OneServlet.serve(new TasksApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    try {
      String name = request.getPathInfo().substring(1);
      response.getWriter().print(Scenarios.class.getDeclaredMethod(name).invoke(scenarios));
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }
}
