package dev.repeater.safety;

import static dev.repeater.safety.Bodies.BINARY;
import static dev.repeater.safety.Bodies.FORM;
import static dev.repeater.safety.Bodies.MULTIPART;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up requests, and the ways in which the application is to read and answer them. */
final class Talks {
  private final Random random;

  Talks(long seed) {
    random = new Random(seed);
  }

  Talk next() {
    Body body = body();
    String mode = pick("plain", "plain", "plain", "forward", "dispatch", "async", "listener");
    String read =
        random.nextBoolean()
            ? body.usualReading()
            : pick(
                "none", "stream", "bytes", "peek", "reader", "form", "stream-form", "form-stream");
    String write =
        pick("none", "sized", "overlong", "flushed", "bytes", "gzip", "UTF-8", "GBK", "ISO-8859-1");
    boolean fails = mode.equals("plain") && random.nextInt(3) == 0;
    String end = fails ? pick("throw", "error", "redirect") : pick("ok", "cookies", "unmodified");
    String path = String.join("/", "/obey", mode, read, write, String.valueOf(size()), end);

    List<String> headers = new ArrayList<>(List.of("Content-Type: " + body.type()));
    if (!fails && random.nextBoolean()) {
      // An error page tells the time, which could not be masked once compressed.
      headers.add("Accept-Encoding: gzip");
    }
    if (random.nextBoolean()) {
      headers.add(pick("Cookie: a=1; b=\"two\"", "X-Twice: 1\r\nX-Twice: 2", "X-Latin: caf\u00e9"));
    }
    boolean chunked = random.nextInt(3) == 0;
    headers.add(
        chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + body.bytes().length());
    String line = pick("POST", "POST", "POST", "PUT", "GET", "HEAD") + " " + path;
    return new Talk()
        .last(line + pick("", "?n=0", "?q=%E8%8C%B6+x&&"), headers.toArray(String[]::new))
        .send(chunked ? Bodies.chunked(body.bytes(), 1 + random.nextInt(5000)) : body.bytes());
  }

  private Body body() {
    String charset = pick("UTF-8", "GBK");
    String declared = pick("", ";charset=UTF-8", ";charset=GBK");
    return switch (random.nextInt(5)) {
      case 0 -> new Body(FORM + declared, Bodies.form(charset), pick("form", "gbk-form"));
      case 1 ->
          new Body(
              "text/plain" + declared,
              Bodies.encoded("茶\r\n".repeat(size() / 5), charset),
              "reader");
      case 2 -> new Body(MULTIPART, Bodies.multipart(Bodies.binary(size())), "parts");
      case 3 -> new Body(BINARY, Bodies.gzip(Bodies.binary(size())), "gunzip");
      default -> new Body(BINARY, Bodies.binary(size()), "stream");
    };
  }

  /** Favours the edges of the container's buffers. */
  private int size() {
    return pick(0, 1, 100, 8191, 8192, 8193, random.nextInt(30_000));
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private record Body(String type, String bytes, String usualReading) {}
}
