package dev.repeater.e2e.servlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Caller;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Heartbeat;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.servlets.DefaultServlet;
import org.apache.catalina.startup.Tomcat;
import org.glassfish.jersey.server.ResourceConfig;
import org.glassfish.jersey.servlet.ServletContainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Routes that are not Spring's. */
class EndpointsTest {
  @Test
  void jerseysTemplatesAndServletMappingsNameEndpoints(@TempDir java.nio.file.Path folder)
      throws Exception {
    Files.writeString(folder.resolve("about.html"), "a static page");
    try (TestConsole console = new TestConsole();
        Jvm jvm =
            console
                .attach(Jvm.main(Site.class).arguments(folder.toString()), "sample=all")
                .start()) {
      for (String path :
          List.of(
              "/about.html",
              "/api/users",
              "/api/users/alice",
              "/api/users/alice/pets/rex",
              "/api/nothing",
              "/nothing",
              "/captcha.jpg")) {
        Caller.send(HttpRequest.newBuilder(RecordAndReplay.uri(jvm, "/site" + path)));
      }
      Heartbeat served = console.awaitHeartbeat(status -> status.counts().get("seen") == 7);
      Heartbeat later = console.awaitHeartbeat(status -> !status.equals(served));

      assertThat(console.recordings())
          .as("%s", later.counts())
          .extracting(Recording::endpoint)
          .containsExactly(
              "GET /site/api/users",
              "GET /site/api/users/{name}",
              "GET /site/api/users/{name}/pets/{pet}",
              "GET /site/**",
              "GET /site/**",
              "GET /site/captcha.jpg");
    }
  }

  public static final class Site extends HttpServlet {
    public static void main(String[] arguments) throws Exception {
      Tomcat tomcat = new Tomcat();
      tomcat.setBaseDir(arguments[0]);
      tomcat.setPort(0);
      tomcat.getConnector().setProperty("address", "127.0.0.1");
      Context context = tomcat.addContext("/site", arguments[0]);
      Tomcat.addServlet(context, "files", new DefaultServlet()).addMapping("/");
      Tomcat.addServlet(context, "captcha", new Site());
      context.addServletMappingDecoded("/captcha.jpg", "captcha");
      Tomcat.addServlet(context, "api", new ServletContainer(new ResourceConfig(Users.class)))
          .addMapping("/api/*");
      tomcat.start();
      System.out.println("listening on " + tomcat.getConnector().getLocalPort());
      tomcat.getServer().await();
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) {
      response.setContentType("image/jpeg");
    }
  }

  @Path("users")
  public static final class Users {
    @GET
    public String all() {
      return "all";
    }

    @GET
    @Path("/{name}/")
    public String one() {
      return "one";
    }

    @Path("{name}/pets")
    public Pets pets() {
      return new Pets();
    }
  }

  public static final class Pets {
    @GET
    @Path("{pet}")
    public String one() {
      return "pet";
    }
  }
}
