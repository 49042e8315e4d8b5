package org.example.safety.core;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariProxyConnection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.sql.DataSource;
import org.apache.catalina.connector.RequestFacade;
import org.example.safety.Build;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbc.JdbcStatement;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

/** Looks closely at what the container and the pool hand out. */
@RestController
@RequestMapping("/core")
class Host {
  private final DataSource source;

  Host(DataSource source) {
    this.source = source;
  }

  @GetMapping("/cast-request")
  String castRequest(HttpServletRequest request) {
    return ((RequestFacade) request).getClass().getName();
  }

  @GetMapping("/cast-connection")
  String castConnection() throws SQLException {
    try (Connection connection = ((HikariDataSource) source).getConnection();
        Statement statement = ((HikariProxyConnection) connection).createStatement()) {
      return statement.unwrap(JdbcStatement.class).getClass().getName();
    }
  }

  @GetMapping("/unwrap")
  String unwrap() throws SQLException {
    try (Connection connection = source.getConnection()) {
      return connection.unwrap(JdbcConnection.class).getClass().getName();
    }
  }

  @GetMapping("/origin")
  String origin(HttpServletRequest request) {
    return Arrays.asList(
            request.getRequestURL(),
            request.getScheme(),
            request.isSecure(),
            request.getServerName() + ":" + request.getServerPort(),
            request.getRemoteAddr() + ":" + request.getRemotePort())
        .toString();
  }

  @PostMapping(value = "/upload", produces = "text/plain;charset=UTF-8")
  String upload(@RequestParam MultipartFile file, @RequestParam String note) throws IOException {
    return note
        + " "
        + file.getOriginalFilename()
        + " "
        + DigestUtils.md5DigestAsHex(file.getBytes());
  }

  /** The new build packs less tightly, and may say something else. */
  @GetMapping("/gzip")
  void gzip(@RequestParam String next, HttpServletResponse response) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new Packer(packed)) {
      String tea = Build.isNew() ? next : "green";
      out.write(("{\"tea\":\"" + tea + "\"}").getBytes(StandardCharsets.UTF_8));
    }
    response.setContentType("application/json");
    response.setHeader("Content-Encoding", "gzip");
    packed.writeTo(response.getOutputStream());
  }

  private static final class Packer extends GZIPOutputStream {
    Packer(OutputStream out) throws IOException {
      super(out);
      def.setLevel(Build.isNew() ? Deflater.NO_COMPRESSION : Deflater.BEST_COMPRESSION);
    }
  }
}
