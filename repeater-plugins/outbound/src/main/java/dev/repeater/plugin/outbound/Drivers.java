package dev.repeater.plugin.outbound;

/**
 * Recognises a JDBC driver's own traffic, such as a fetch of more rows or a change of isolation.
 */
final class Drivers {
  private static final String[] BENEATH = {
    "java.", "javax.", "jdk.", "sun.", "com.sun.", "dev.repeater.agent.", "dev.repeater.plugin."
  };
  private static final String[] MARKS = {".jdbc.", ".jcc.", ".derby.", ".hsqldb.", ".postgresql."};

  private Drivers() {}

  /** Returns whether the library that uses the socket on this thread was entered through JDBC. */
  static boolean calling() {
    String vendor = null;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String type = frame.getClassName();
      if (isBeneath(type)) {
        continue;
      }
      vendor = vendor == null ? vendor(type) : vendor;
      if (!type.startsWith(vendor)) {
        return false;
      }
      for (String mark : MARKS) {
        if (type.contains(mark)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String vendor(String type) {
    int end = type.indexOf('.') + 1;
    return type.substring(0, type.startsWith("oracle.") ? end : type.indexOf('.', end) + 1);
  }

  private static boolean isBeneath(String type) {
    for (String prefix : BENEATH) {
      if (type.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
