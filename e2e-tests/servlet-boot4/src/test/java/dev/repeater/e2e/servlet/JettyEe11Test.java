package dev.repeater.e2e.servlet;

import dev.repeater.harness.Jvm;

class JettyEe11Test extends ServletContract {
  @Override
  Jvm.Builder application() {
    return JakartaApp.on("org.springframework.boot.jetty.servlet.JettyServletWebServerFactory");
  }
}
