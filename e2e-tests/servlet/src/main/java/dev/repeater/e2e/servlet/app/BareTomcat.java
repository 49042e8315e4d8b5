package dev.repeater.e2e.servlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.servlet.MultipartConfigElement;
import javax.servlet.ServletException;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.startup.Tomcat;
import org.apache.catalina.valves.ValveBase;
import org.apache.tomcat.util.descriptor.web.ErrorPage;
import org.apache.tomcat.util.scan.StandardJarScanner;

/**
 * Tomcat with no framework, beside ports that a replay must leave alone. Given a key store, it
 * serves over TLS on another loopback address.
 */
public final class BareTomcat {
  private BareTomcat() {}

  public static void main(String[] arguments) throws IOException, LifecycleException {
    try (ServerSocket stranger = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Connector http = connector("HTTP/1.1");
      if (arguments.length > 0) {
        http.setProperty("address", "127.0.0.2");
        http.setProperty("SSLEnabled", "true");
        http.setProperty("keystoreFile", arguments[0]);
        http.setProperty("keystorePass", "changeit");
      }
      Connector ajp = connector("AJP/1.3");
      ajp.setProperty("secretRequired", "false");
      Tomcat main = server(ajp, http);
      application(main, "/app");
      ErrorPage page = new ErrorPage();
      page.setLocation("/bare/hello");
      application(main, "/paged").addErrorPage(page);
      deployWar(main);
      main.getHost().getPipeline().addValve(new HoldingValve());
      main.start();

      Connector management = connector("HTTP/1.1");
      Tomcat second = server(management);
      application(second, "/manage");
      second.start();

      System.out.println("managing on " + management.getLocalPort());
      System.out.println("listening on " + http.getLocalPort());
      stranger.accept().close();
      System.out.println("a port that is not HTTP was probed");
    }
  }

  private static Connector connector(String protocol) {
    Connector connector = new Connector(protocol);
    connector.setPort(0);
    connector.setProperty("address", "127.0.0.1");
    return connector;
  }

  private static Tomcat server(Connector... connectors) throws IOException {
    Tomcat tomcat = new Tomcat();
    tomcat.setBaseDir(Files.createTempDirectory(Path.of("target"), "tomcat").toString());
    for (Connector connector : connectors) {
      tomcat.getService().addConnector(connector);
    }
    return tomcat;
  }

  private static Context application(Tomcat tomcat, String path) {
    Context context = tomcat.addContext(path, null);
    Tomcat.addServlet(context, "bare", new BareServlet())
        .setMultipartConfigElement(new MultipartConfigElement("", 10, 1000, 0));
    context.addServletMappingDecoded("/bare/*", "bare");
    Tomcat.addServlet(context, "async", new AsyncServlet()).setAsyncSupported(true);
    context.addServletMappingDecoded("/async/*", "async");
    return context;
  }

  private static void deployWar(Tomcat tomcat) throws IOException {
    String servlet = BareServlet.class.getName();
    String classFile = servlet.replace('.', '/') + ".class";
    Path war = Files.createTempFile(Path.of("target"), "bare", ".war").toAbsolutePath();
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(war));
        InputStream in = ClassLoader.getSystemResourceAsStream(classFile)) {
      zip.putNextEntry(new ZipEntry("WEB-INF/classes/" + classFile));
      in.transferTo(zip);
      zip.putNextEntry(new ZipEntry("WEB-INF/web.xml"));
      zip.write(
          """
          <web-app version="3.1" metadata-complete="true">
            <absolute-ordering/>
            <servlet><servlet-name>bare</servlet-name><servlet-class>%s</servlet-class></servlet>
            <servlet-mapping><servlet-name>bare</servlet-name><url-pattern>/*</url-pattern></servlet-mapping>
          </web-app>
          """
              .formatted(servlet)
              .getBytes(UTF_8));
    }
    tomcat.setAddDefaultWebXmlToWebapp(false);
    StandardContext context = (StandardContext) tomcat.addWebapp("/war", war.toString());
    context.setUnpackWAR(false);
    ((StandardJarScanner) context.getJarScanner()).setScanClassPath(false);
  }

  /** Keeps a request with the query "hold" from the application until one says "release". */
  private static final class HoldingValve extends ValveBase {
    private final Semaphore released = new Semaphore(0);

    HoldingValve() {
      super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
      boolean held = "hold".equals(request.getQueryString());
      if (held) {
        released.acquireUninterruptibly();
      } else if ("release".equals(request.getQueryString())) {
        released.release();
      }
      getNext().invoke(request, response);
      if (held) {
        System.out.println("the held request got " + response.getStatus());
      }
    }
  }
}
