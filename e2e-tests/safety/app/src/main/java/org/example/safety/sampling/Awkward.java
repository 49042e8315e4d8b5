package org.example.safety.sampling;

import java.io.Serializable;
import java.sql.Types;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Binds objects that the driver takes, and that cannot be turned into text. */
@RestController
class Awkward {
  private final JdbcTemplate jdbc;

  Awkward(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  @GetMapping("/awkward/{kind}")
  int store(@PathVariable String kind) {
    Link head = new Link(kind);
    Link tail = head;
    for (int i = 0; kind.equals("deep") && i < 200_000; i++) {
      tail.next = new Link(kind);
      tail = tail.next;
    }
    tail.next = kind.equals("cyclic") ? head : Link.END;
    return jdbc.update(
        "UPDATE item SET stock = stock WHERE id = 1 AND CAST(? AS JAVA_OBJECT) IS NOT NULL",
        statement -> statement.setObject(1, head, Types.JAVA_OBJECT));
  }

  private static final class Link implements Serializable {
    static final Link END = new Link("end");
    private static final long serialVersionUID = 1;

    final String kind;
    transient Link next = this;

    Link(String kind) {
      this.kind = kind;
    }

    @Override
    public String toString() {
      if (kind.equals("throwing")) {
        throw new IllegalStateException("not loaded");
      } else if (kind.equals("asserting")) {
        throw new AssertionError("never to be printed");
      }
      return kind.equals("end") ? "" : "-" + next;
    }
  }
}
