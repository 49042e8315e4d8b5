package org.example.agent;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;

/** Serves each method of {@link Scenarios} under its name. */
public final class TasksApp extends HttpServlet {
  private final transient Scenarios scenarios = new Scenarios();

  public static void main(String[] arguments) throws Exception {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir(
        Files.createTempDirectory(Path.of("target"), "tomcat").toAbsolutePath().toString());
    tomcat.setPort(0);
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    Context context = tomcat.addContext("", null);
    Tomcat.addServlet(context, "scenarios", new TasksApp());
    context.addServletMappingDecoded("/*", "scenarios");
    tomcat.start();
    System.out.println("listening on " + tomcat.getConnector().getLocalPort());
    tomcat.getServer().await();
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
