package dev.repeater.e2e.servlet;

import dev.repeater.harness.Jvm;

class Tomcat10Test extends ServletContract {
  @Override
  Jvm.Builder application() {
    return JakartaApp.on(FACTORIES + "tomcat.TomcatServletWebServerFactory");
  }
}
