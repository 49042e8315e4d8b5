package org.example.safety.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.Part;
import org.springframework.util.DigestUtils;
import org.springframework.util.FileCopyUtils;
import org.springframework.util.StreamUtils;

/** The ways to read a request. Each tells what it got, or what was thrown instead. */
final class Reading {
  private Reading() {}

  static String of(String way, HttpServletRequest request) {
    try {
      return read(way, request);
    } catch (IOException | ServletException | RuntimeException e) {
      return "reading threw " + e.getClass().getName();
    }
  }

  static String describe(byte[] bytes) {
    return bytes.length + " bytes " + DigestUtils.md5DigestAsHex(bytes);
  }

  private static String read(String way, HttpServletRequest request)
      throws IOException, ServletException {
    switch (way) {
      case "stream":
        return drain(request.getInputStream());
      case "bytes":
        return byteByByte(request.getInputStream(), Integer.MAX_VALUE);
      case "peek":
        return byteByByte(request.getInputStream(), 5);
      case "gunzip":
        return drain(new GZIPInputStream(request.getInputStream()));
      case "reader":
        return describe(FileCopyUtils.copyToString(request.getReader()).getBytes(UTF_8));
      case "form":
        return parameters(request);
      case "gbk-form":
        request.setCharacterEncoding("GBK");
        return parameters(request);
      case "stream-form":
        return drain(request.getInputStream()) + parameters(request);
      case "form-stream":
        return parameters(request) + drain(request.getInputStream());
      case "parts":
        return parts(request);
      case "trailers":
        return drain(request.getInputStream()) + new TreeMap<>(request.getTrailerFields());
      default:
        return "nothing";
    }
  }

  private static String drain(InputStream in) throws IOException {
    return describe(StreamUtils.copyToByteArray(in));
  }

  private static String byteByByte(InputStream in, int limit) throws IOException {
    ByteArrayOutputStream read = new ByteArrayOutputStream();
    int next;
    while (read.size() < limit && (next = in.read()) >= 0) {
      read.write(next);
    }
    return describe(read.toByteArray());
  }

  private static String parameters(HttpServletRequest request) {
    StringBuilder all = new StringBuilder();
    new TreeMap<>(request.getParameterMap())
        .forEach((name, values) -> all.append(name).append(Arrays.toString(values)));
    return all.toString();
  }

  private static String parts(HttpServletRequest request) throws IOException, ServletException {
    StringBuilder all = new StringBuilder();
    for (Part part : request.getParts()) {
      try (InputStream in = part.getInputStream()) {
        all.append(
            Arrays.asList(
                part.getName(), part.getSubmittedFileName(), part.getContentType(), drain(in)));
      }
    }
    return all.toString();
  }
}
