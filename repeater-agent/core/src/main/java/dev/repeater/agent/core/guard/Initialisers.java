package dev.repeater.agent.core.guard;

import dev.repeater.agent.core.session.CallSites;
import java.util.ArrayList;
import java.util.List;

/** Recognises work that is done once for the whole process, by whichever call needs it first. */
public final class Initialisers {
  private static final String CLASS = "<clinit>";
  private static final String SINGLETONS =
      "org.springframework.beans.factory.support.DefaultSingletonBeanRegistry";
  private static final String SERVLET = "org.springframework.web.servlet.HttpServletBean";

  private Initialisers() {}

  /** Returns whether this thread is at such work. */
  public static boolean running() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (is(frame)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the innermost such work has none of the application's code in it. */
  static boolean runningInLibrary() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (CallSites.isApplication(frame.getClassName())) {
        return false;
      } else if (is(frame)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the classes that an exception on this thread may leave unusable. */
  static List<String> classes() {
    List<String> classes = new ArrayList<>();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals(CLASS)) {
        classes.add(frame.getClassName());
      }
    }
    return classes;
  }

  static boolean is(StackTraceElement frame) {
    String method = frame.getMethodName();
    return method.equals(CLASS)
        || (method.equals("getSingleton") && frame.getClassName().equals(SINGLETONS))
        || (method.equals("init") && frame.getClassName().equals(SERVLET));
  }
}
