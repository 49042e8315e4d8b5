package dev.repeater.e2e.servlet;

import dev.repeater.harness.Jvm;

class Jetty9Test extends ServletContract {
  @Override
  Jvm.Builder application() {
    return Jvm.main(APP, System.getProperty("java.class.path"))
        .arguments(FACTORIES + "jetty.JettyServletWebServerFactory");
  }
}
