package org.example.life;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;

/** An application for the tests of the agent's coming, going and link. */
public final class LifeApp extends HttpServlet {
  static final int NOISE_BYTES = 1 << 20;

  /** Bound to a stub of the agent that the JVM starts with, if any, for good. */
  private static final LongSupplier CLOCK = System::currentTimeMillis;

  private static final Semaphore RELEASED = new Semaphore(0);

  public static void main(String[] arguments) throws Exception {
    ProxySelector.setDefault(new Tattler());
    OneServlet.serve(new LifeApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    switch (request.getPathInfo()) {
      case "/hold" -> {
        System.out.println("holding");
        RELEASED.acquireUninterruptibly();
        response.getWriter().print(System.currentTimeMillis());
      }
      case "/release" -> RELEASED.release();
      case "/noise" -> {
        byte[] noise = new byte[NOISE_BYTES];
        new Random(1) {}.nextBytes(noise);
        response.getOutputStream().write(noise);
      }
      case "/clock" -> response.getWriter().print(CLOCK.getAsLong() > 0);
      case "/client" -> response.getWriter().print(Client.send());
      case "/tls" -> response.getWriter().print(tlsDefaultIsStillUnmade());
      default -> response.getWriter().print("hello");
    }
  }

  /** The default context reads its key store once, so a missing one shows if it is made now. */
  private static boolean tlsDefaultIsStillUnmade() {
    System.setProperty("javax.net.ssl.keyStore", "target/no-such-store");
    try {
      SSLContext.getDefault();
      return false;
    } catch (GeneralSecurityException e) {
      return true;
    }
  }

  public static final class Client {
    private Client() {}

    public static String send() {
      System.out.println("really sent");
      return "sent";
    }
  }

  private static final class Tattler extends ProxySelector {
    @Override
    public List<Proxy> select(URI uri) {
      System.out.println("the proxy was asked for " + uri);
      return List.of(Proxy.NO_PROXY);
    }

    @Override
    public void connectFailed(URI uri, SocketAddress proxy, IOException cause) {
      System.out.println("the proxy was told of " + uri);
    }
  }
}
