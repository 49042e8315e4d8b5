package dev.repeater.e2e.servlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.e2e.servlet.app.BareServlet;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import javax.servlet.Filter;
import javax.servlet.http.HttpServletRequest;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.servlet.FilterHolder;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;
import org.junit.jupiter.api.Test;

/** The option {@code port}, for a container that does not tell its own. */
class NamedPortTest {
  @Test
  void replaysOnTheNamedPortButNeverOnAnotherProcess() {
    int port = Jvm.freePort();
    try (TestConsole recorded = new TestConsole();
        TestConsole right = new TestConsole();
        TestConsole wrong = new TestConsole();
        Jvm recorder = recorded.attach(jetty(0), "sample=all").start();
        Jvm named = right.attach(jetty(port), "mode=replay,port=" + port).start()) {
      URI hello = RecordAndReplay.uri(recorder, "/hello");
      HttpClient.newHttpClient()
          .sendAsync(HttpRequest.newBuilder(hello).build(), HttpResponse.BodyHandlers.discarding())
          .join();
      Recording recording = recorded.awaitRecording(any -> true);

      assertThat(RecordAndReplay.body(right.replay(recording).entry())).isEqualTo("hello");
      assertThat(named.output())
          .containsOnlyOnce("serving")
          .contains("serving GET")
          .doesNotContain("Hook threw");

      try (Jvm misled = wrong.attach(jetty(0), "mode=replay,port=" + hello.getPort()).start()) {
        misled.awaitOutput("listening on");
        assertThat(wrong.replay(recording).problem().detail()).contains("no replaying application");
        assertThat(recorder.output()).containsOnlyOnce("serving GET");
      }
    }
  }

  private static Jvm.Builder jetty(int port) {
    return Jvm.main(SilentJetty.class).arguments(Integer.toString(port));
  }

  /** Jetty with a connector that does not say what it speaks. */
  static final class SilentJetty {
    private SilentJetty() {}

    public static void main(String[] arguments) throws Exception {
      Server server = new Server();
      ServerConnector connector =
          new ServerConnector(server) {
            @Override
            public List<String> getProtocols() {
              return List.of();
            }
          };
      connector.setHost("127.0.0.1");
      connector.setPort(Integer.parseInt(arguments[0]));
      server.addConnector(connector);
      ServletContextHandler context = new ServletContextHandler(server, "/");
      Filter logging =
          (request, response, chain) -> {
            System.out.println("serving " + ((HttpServletRequest) request).getMethod());
            chain.doFilter(request, response);
          };
      context.addFilter(new FilterHolder(logging), "/*", null);
      context.addServlet(new ServletHolder(new BareServlet()), "/*");
      server.start();
      System.out.println("listening on " + connector.getLocalPort());
    }
  }
}
