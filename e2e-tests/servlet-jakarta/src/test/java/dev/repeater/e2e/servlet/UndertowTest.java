package dev.repeater.e2e.servlet;

import dev.repeater.harness.Jvm;

class UndertowTest extends ServletContract {
  @Override
  Jvm.Builder application() {
    return JakartaApp.on(FACTORIES + "undertow.UndertowServletWebServerFactory");
  }

  @Override
  boolean parsesFormsLazily() {
    return true;
  }
}
