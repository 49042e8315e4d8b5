package org.example.safety.sampling;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import javax.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Streams more than a recording may hold, and more than a small heap could. */
@RestController
@RequestMapping("/bulk")
class Bulk {
  private static final int CLOB_CHARACTERS = 200_000_000;

  private final Semaphore heard = new Semaphore(0);

  /** Sends 8 MiB of events, and the last one only when told that the client has the others. */
  @GetMapping("/events")
  void events(HttpServletResponse response) throws IOException, InterruptedException {
    byte[] event = new byte[1024];
    Arrays.fill(event, (byte) '\n');
    response.setContentType("text/event-stream");
    OutputStream out = response.getOutputStream();
    for (int i = 0; i < 8192; i++) {
      out.write(event);
    }
    out.flush();
    heard.acquire();
    out.write("data: last\n\n".getBytes(US_ASCII));
  }

  @GetMapping("/heard")
  void heard() {
    heard.release();
  }

  @GetMapping("/download")
  void download(HttpServletResponse response) throws IOException {
    byte[] piece = new byte[50_000];
    for (int i = 0; i < 4000; i++) {
      response.getOutputStream().write(piece);
    }
  }

  @GetMapping("/rows")
  long rows() throws SQLException {
    long characters = 0;
    try (Connection connection =
            DriverManager.getConnection("jdbc:h2:mem:;LAZY_QUERY_EXECUTION=1");
        Statement statement = connection.createStatement();
        ResultSet rows =
            statement.executeQuery(
                "SELECT REPEAT('x', 9999) || MOD(x, 10) FROM SYSTEM_RANGE(1, 20000)")) {
      while (rows.next()) {
        characters += rows.getString(1).length();
      }
    }
    return characters;
  }

  @GetMapping("/clob/write")
  int writeClob(@RequestParam String file) throws SQLException {
    try (Connection connection = open(file);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE book (text CLOB)");
      try (PreparedStatement insert = connection.prepareStatement("INSERT INTO book VALUES (?)")) {
        insert.setCharacterStream(1, new Letters());
        return insert.executeUpdate();
      }
    }
  }

  @GetMapping("/clob/read")
  long readClob(@RequestParam String file) throws IOException, SQLException {
    try (Connection connection = open(file);
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT text FROM book")) {
      return rows.next() ? length(rows.getClob(1).getCharacterStream()) : 0;
    }
  }

  private static long length(Reader text) throws IOException {
    char[] piece = new char[8192];
    long length = 0;
    for (int read = text.read(piece); read >= 0; read = text.read(piece)) {
      length += read;
    }
    return length;
  }

  private static Connection open(String file) throws SQLException {
    return DriverManager.getConnection("jdbc:h2:" + file + ";CACHE_SIZE=2048;COMPRESS=TRUE");
  }

  private static final class Letters extends Reader {
    private int left = CLOB_CHARACTERS;

    @Override
    public int read(char[] target, int offset, int length) {
      int count = Math.min(left, length);
      Arrays.fill(target, offset, offset + count, 'x');
      left -= count;
      return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {}
  }
}
