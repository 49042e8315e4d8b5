package dev.repeater.agent.core.guard;

/** Recognises work that is done once for the whole process, by whichever call needs it first. */
public final class Initialisers {
  private static final String SINGLETONS =
      "org.springframework.beans.factory.support.DefaultSingletonBeanRegistry";
  private static final String SERVLET = "org.springframework.web.servlet.HttpServletBean";

  private Initialisers() {}

  /** Returns whether a thread, which need not be the current one, is at such work. */
  public static boolean runOn(Thread thread) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      String method = frame.getMethodName();
      if (method.equals("<clinit>")
          || (method.equals("getSingleton") && frame.getClassName().equals(SINGLETONS))
          || (method.equals("init") && frame.getClassName().equals(SERVLET))) {
        return true;
      }
    }
    return false;
  }
}
