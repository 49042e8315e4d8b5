package org.example.safety.core;

import java.io.File;
import java.security.Permission;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Installs a security manager while it runs, with a policy that knows nothing of the agent. */
@RestController
@ConditionalOnProperty("policed")
@SuppressWarnings("removal") // Applications on Java 8 have it.
class Policed {
  @GetMapping("/policed/forbidCommands")
  void forbidCommands() {
    System.setSecurityManager(
        new SecurityManager() {
          @Override
          public void checkPermission(Permission permission) {}

          @Override
          public void checkExec(String command) {
            throw new SecurityException(command);
          }
        });
  }

  @GetMapping("/policed/distrust")
  void distrust(@RequestParam String jar) {
    Policy.setPolicy(
        new Policy() {
          @Override
          public boolean implies(ProtectionDomain domain, Permission permission) {
            return !String.valueOf(domain.getCodeSource()).contains(jar);
          }
        });
    System.setSecurityManager(new SecurityManager());
  }

  @GetMapping("/policed/work")
  String work(@RequestParam File file) {
    return CompletableFuture.supplyAsync(
            () -> file.exists() + " " + System.getProperty("policed"),
            work -> new Thread(work).start())
        .join();
  }
}
