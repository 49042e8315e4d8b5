package org.example.life;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** An application that runs out of stack or heap, and lives on. */
public final class HardshipApp extends HttpServlet {
  /** Longer than the pause between two heartbeats. */
  private static final long FAMINE_NANOS = TimeUnit.SECONDS.toNanos(4);

  private static Object[] hoard;

  private final LongSupplier late;

  private HardshipApp() throws ReflectiveOperationException {
    Class<?> watch = new Exhausted().loadClass(Watch.class.getName());
    late = (LongSupplier) watch.getConstructor().newInstance();
  }

  public static void main(String[] arguments) throws Exception {
    // Tomcat's own threads would not survive it.
    System.in.read();
    starve();
    OneServlet.serve(new HardshipApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.getWriter().print(request.getPathInfo().equals("/time") ? late.getAsLong() : 0);
  }

  private static void starve() {
    LockSupport.parkNanos(1);
    int size = 1 << 16;
    long until = System.nanoTime() + FAMINE_NANOS;
    while (System.nanoTime() - until < 0) {
      try {
        Object[] more = new Object[size];
        more[0] = hoard;
        hoard = more;
      } catch (OutOfMemoryError e) {
        size = Math.max(1, size / 16);
        LockSupport.parkNanos(1_000_000);
      }
    }
    hoard = null;
  }

  /** Has no stack left when the weaver first asks it for something. */
  private static final class Exhausted extends URLClassLoader {
    private boolean recovered;

    Exhausted() {
      super(new URL[] {Watch.class.getProtectionDomain().getCodeSource().getLocation()}, null);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("dev.repeater.") && !recovered) {
        recovered = true;
        throw new StackOverflowError();
      }
      return super.loadClass(name, resolve);
    }
  }

  public static final class Watch implements LongSupplier {
    @Override
    public long getAsLong() {
      return System.currentTimeMillis();
    }
  }
}
