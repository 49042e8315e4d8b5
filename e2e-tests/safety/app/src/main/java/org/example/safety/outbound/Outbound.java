package org.example.safety.outbound;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.example.safety.Build;
import org.example.safety.outbound.Senders.Sender;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Reaches out in the old build, the new one or both, and swallows whatever goes wrong. */
@RestController
class Outbound {
  private final Map<String, Sender> pool = new ConcurrentHashMap<>();

  @GetMapping("/outbound/{builds}/send/{way}")
  String send(
      @PathVariable String builds,
      @PathVariable String way,
      @RequestParam int port,
      @RequestParam(defaultValue = "") String file) {
    return quietly(
        builds,
        () -> {
          Sender sender = pool.get(way + port);
          if (sender == null) {
            sender = Senders.open(way, "localhost", port, file);
            pool.put(way + port, sender);
          }
          sender.send();
        });
  }

  @GetMapping("/outbound/{builds}/start/{way}")
  String start(@PathVariable String builds, @PathVariable String way, @RequestParam String file) {
    String[] command = {"touch", file};
    return quietly(
        builds,
        () ->
            (way.equals("exec")
                    ? Runtime.getRuntime().exec(command)
                    : new ProcessBuilder(command).start())
                .waitFor());
  }

  private static String quietly(String builds, Sender work) {
    try {
      if (builds.equals("both") || builds.equals(Build.isNew() ? "new" : "old")) {
        work.send();
      }
    } catch (Exception e) {
      System.out.println("swallowed " + e);
    }
    return "done";
  }
}
