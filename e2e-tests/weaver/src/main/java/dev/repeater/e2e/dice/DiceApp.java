package dev.repeater.e2e.dice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.startup.Tomcat;

/** Answers {@code /Class/method?argument} with the result of that static method of this package. */
public final class DiceApp extends HttpServlet {
  private static final long serialVersionUID = 1;

  public static void main(String[] arguments) throws IOException, LifecycleException {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir(Files.createTempDirectory(Paths.get("target"), "tomcat").toString());
    tomcat.setPort(0);
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    Tomcat.addServlet(tomcat.addContext("", null), "dice", new DiceApp()).addMapping("/*");
    tomcat.start();
    System.out.println("listening on " + tomcat.getConnector().getLocalPort());
    tomcat.getServer().await();
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    String[] path = request.getPathInfo().split("/", -1);
    try {
      Object answer =
          Class.forName("dev.repeater.e2e.dice." + path[1])
              .getDeclaredMethod(path[2], String.class)
              .invoke(null, request.getQueryString());
      response.setContentType("text/plain;charset=UTF-8");
      response.getWriter().print(answer);
    } catch (ReflectiveOperationException e) {
      throw new ServletException(e);
    }
  }
}
