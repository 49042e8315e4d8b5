package dev.repeater.e2e.servlet;

import dev.repeater.harness.Jvm;

class Jetty12Test extends ServletContract {
  @Override
  Jvm.Builder application() {
    return JakartaApp.on(FACTORIES + "jetty.JettyServletWebServerFactory");
  }
}
