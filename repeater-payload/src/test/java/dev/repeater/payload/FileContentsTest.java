package dev.repeater.payload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class FileContentsTest {
  @Test
  void jsonIsATreeAndOtherTextIsText() {
    assertThat(decoded("order.json", text("{\"total\": 12}")).get("total")).isEqualTo(Value.of(12));
    assertThat(decoded("order.csv", text("a,b\n"))).isEqualTo(Value.of("a,b\n"));
    assertThat(decoded("order.bin", Value.of(new byte[] {0, 1})).kind())
        .isEqualTo(Value.Kind.BYTES);
  }

  @Test
  void theDateThatPropertiesAreStoredWithDoesNotCount() {
    Value monday = decoded("a.properties", text("#Mon Jan 04 10:00:00 UTC 2027\na=1\n"));

    assertThat(decoded("a.properties", text("#Tue Jan 05 11:30:59 CET 2027\na=1\n")))
        .isEqualTo(monday);
    assertThat(decoded("a.properties", text("#Mon Jan 04 10:00:00 UTC 2027\na=2\n")))
        .isNotEqualTo(monday);
  }

  @Test
  void anArchiveIsItsEntriesWithoutTheirTimes() throws IOException {
    Value early = decoded("a.zip", zip("one", 1_000_000_000_000L));

    assertThat(early.get("entry.txt")).isEqualTo(Value.of("one"));
    assertThat(decoded("a.zip", zip("one", 1_500_000_000_000L))).isEqualTo(early);
    assertThat(decoded("a.zip", zip("two", 1_000_000_000_000L))).isNotEqualTo(early);
  }

  @Test
  void keysNeverBecomeText() {
    assertThat(decoded("a.txt", text("-----BEGIN PRIVATE KEY-----\nabc")).kind())
        .isEqualTo(Value.Kind.BYTES);
    assertThat(decoded("token.txt", text("abc").typed("secret")).kind())
        .isEqualTo(Value.Kind.BYTES);
  }

  private static Value decoded(String name, Value content) {
    Value request = Value.object().with("path", Value.of("/data/" + name)).with("content", content);
    return Payloads.decode(Payload.of(Payload.FILE, request)).get("content");
  }

  private static Value text(String text) {
    return Value.of(text.getBytes(UTF_8));
  }

  private static Value zip(String text, long time) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      ZipEntry entry = new ZipEntry("entry.txt");
      entry.setTime(time);
      zip.putNextEntry(entry);
      zip.write(text.getBytes(UTF_8));
    }
    return Value.of(bytes.toByteArray());
  }
}
