package dev.repeater.e2e.servlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.DeferredResult;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.mvc.method.annotation.StreamingResponseBody;

@RestController
class Routes {
  @GetMapping("/customers/{name}/orders")
  Map<String, String> orders(@PathVariable("name") String name) {
    return Map.of("customer", name);
  }

  @RequestMapping({"/json", "/wrapped/json"})
  Map<String, String> json(@RequestBody Map<String, String> body) {
    return body;
  }

  @PostMapping("/upload")
  String upload(@RequestParam("file") MultipartFile file, @RequestParam("note") String note)
      throws IOException {
    Path moved = Files.createTempFile("upload", "");
    try {
      // Jetty 9 takes any name as relative to the upload folder.
      file.transferTo(moved.getFileName().toFile());
      return note
          + " "
          + file.getOriginalFilename()
          + " "
          + Arrays.toString(Files.readAllBytes(moved));
    } finally {
      Files.delete(moved);
    }
  }

  @GetMapping("/callable")
  Callable<String> callable() {
    return () -> "called";
  }

  @GetMapping("/future")
  CompletableFuture<String> future() {
    return CompletableFuture.supplyAsync(() -> "completed");
  }

  @GetMapping("/deferred")
  DeferredResult<String> deferred() {
    DeferredResult<String> result = new DeferredResult<>();
    new Thread(() -> result.setResult("deferred")).start();
    return result;
  }

  @GetMapping("/streamed")
  StreamingResponseBody streamed() {
    return out -> {
      out.write("first ".getBytes(UTF_8));
      out.flush();
      out.write("second".getBytes(UTF_8));
    };
  }

  @GetMapping("/late")
  DeferredResult<String> late() {
    return new DeferredResult<>(50L);
  }

  @GetMapping("/failing/{name}")
  String failing(@PathVariable("name") String name) {
    throw new IllegalStateException("no stock for " + name);
  }

  @GetMapping("/failing-later")
  Callable<String> failingLater() {
    return () -> {
      throw new IllegalStateException("no stock");
    };
  }
}
