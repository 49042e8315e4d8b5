package dev.repeater.plugin.jdbc.call;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Names the housekeeping calls. The request of each holds one parameter: the position of its data
 * source among those that the session has used.
 */
public final class Questions {
  /** Recorded only when a connection comes with auto-commit off. */
  public static final String AUTO_COMMIT = "Connection.getAutoCommit";

  private Questions() {}

  public static String ofConnection(String method) {
    return "Connection." + method;
  }

  /** The arguments are names of tables and the like, never an application's data. */
  public static String ofDatabase(String method, @Nullable Object[] arguments) {
    return "DatabaseMetaData."
        + method
        + (arguments.length == 0 ? "" : Arrays.deepToString(arguments));
  }
}
