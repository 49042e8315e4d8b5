package dev.repeater.e2e.servlet;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;

/** The contract's application, relocated to jakarta.servlet. */
final class JakartaApp {
  private JakartaApp() {}

  static Jvm.Builder on(String factory) {
    String classPath =
        Built.file("e2e-tests/servlet/target/jakarta-app.jar")
            + System.getProperty("path.separator")
            + System.getProperty("java.class.path");
    return Jvm.main(OnContainer.APP, classPath).arguments(factory);
  }
}
