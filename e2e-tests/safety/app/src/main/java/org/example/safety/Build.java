package org.example.safety;

/** Lets one scenario be both the build that was recorded and the build that changed it. */
public final class Build {
  private static final boolean NEW = "new".equals(System.getenv("SAFETY_BUILD"));

  private Build() {}

  public static boolean isNew() {
    return NEW;
  }
}
