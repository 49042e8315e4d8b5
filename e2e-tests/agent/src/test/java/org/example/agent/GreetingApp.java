package org.example.agent;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Greets on every path. */
public final class GreetingApp extends HttpServlet {
  public static void main(String[] arguments) throws Exception {
    OneServlet.serve(new GreetingApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.getWriter().print("hello");
  }
}
