package dev.repeater.payload;

import static dev.repeater.payload.Samples.http;
import static dev.repeater.payload.Samples.json;
import static dev.repeater.payload.Samples.sql;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadsTest {
  private static final String JSON = "application/json";

  @Test
  void aRequestShowsItsQueryAsFieldsAndSingleHeadersUnwrapped() {
    Value request =
        json(
            "{'query':'q=a+b%26c&tag=1&tag=2&flag&empty=','replay':1,'form':{'a':['1']},"
                + "'headers':{'host':['h'],'accept':['a','b']}}");
    assertThat(Payloads.decode(Payload.of(Payload.HTTP, request)))
        .isEqualTo(
            json(
                "{'query':{'q':'a b&c','tag':['1','2'],'flag':null,'empty':''},'form':{'a':'1'},"
                    + "'headers':{'host':'h','accept':['a','b']}}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a=%zz", "a=%ff", "a=100%"})
  void aMalformedQueryStaysAsItWasSent(String query) {
    Value request = Value.object().with("query", Value.of(query));
    assertThat(Payloads.decode(Payload.of(Payload.HTTP, request))).isEqualTo(request);
  }

  @Test
  void numbersKeepEveryDigit() {
    String digits = "0." + "1234567890".repeat(200) + "1";
    assertThat(body(JSON, "[" + digits + ",123456789012345678901234567890]").items())
        .extracting(Value::number)
        .containsExactly(new BigDecimal(digits), new BigDecimal("123456789012345678901234567890"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"a\":1} x",
        "{}{}",
        "{\"a\":1,\"a\":2}",
        "{\"a\":",
        "[1,]",
        "01",
        " ",
        "1e99999999999"
      })
  void doubtfulJsonIsText(String text) {
    assertThat(body(JSON, text)).isEqualTo(Value.of(text));
  }

  @Test
  void jsonThatIsTooDeepIsText() {
    String deep = "[".repeat(100_000) + "]".repeat(100_000);
    assertThat(body(JSON, deep)).isEqualTo(Value.of(deep));
  }

  @Test
  void aJsonStringDiffersFromItsBareText() {
    assertThat(body(JSON, "\"abc\"")).isNotEqualTo(body(JSON, "abc"));
  }

  @Test
  void jsonIsRecognisedWhenItIsPostedAsAForm() {
    assertThat(body("application/x-www-form-urlencoded", "{\"a\":1}")).isEqualTo(json("{'a':1}"));
  }

  @Test
  void theNamedCharsetIsUsedAndWhatDoesNotFitItStaysBytes() {
    byte[] gbk = "发票".getBytes(Charset.forName("GBK"));
    assertThat(body("text/plain; charset=GBK", "", gbk)).isEqualTo(Value.of("发票"));
    assertThat(body("text/plain", "", gbk)).isEqualTo(Value.of(gbk));
    assertThat(body("application/x-www-form-urlencoded;charset=gbk", "a=%B7%A2"))
        .isEqualTo(json("{'a':'发'}"));
  }

  @Test
  void compressedBodiesAreInflated() throws IOException {
    byte[] plain = "{\"a\":1}".getBytes(UTF_8);
    assertThat(body(JSON, "gzip", gzip(plain))).isEqualTo(json("{'a':1}"));
    assertThat(body(JSON, "zstd, GZIP", gzip(Zstd.compress(plain)))).isEqualTo(json("{'a':1}"));
  }

  @Test
  void aBombOrADamagedOrUnknownEncodingStaysBytes() throws IOException {
    byte[] bomb = gzip(new byte[Bodies.MAX_INFLATED_BYTES + 1]);
    byte[] cut = Arrays.copyOf(bomb, 100);
    assertThat(body(JSON, "gzip", bomb).bytes()).isEqualTo(bomb);
    assertThat(body(JSON, "gzip", cut).bytes()).isEqualTo(cut);
    assertThat(body(JSON, "zstd", cut).bytes()).isEqualTo(cut);
    assertThat(body(JSON, "br", cut).bytes()).isEqualTo(cut);
  }

  @Test
  void rowsAreKeyedByColumnAndARepeatedLabelIsKept() {
    Value response =
        json("{'results':[{'columns':['ID','ID','N'],'rows':[[1,2,'x']]},{'count':1}]}");
    assertThat(
            Payloads.decode(Payload.of(Payload.SQL, response))
                .get("results")
                .items()
                .get(0)
                .get("rows"))
        .isEqualTo(json("[{'ID':1,'ID#2':2,'N':'x'}]"));
  }

  @Test
  void eachRowOfABatchIsKeyedByColumnAndSurplusValuesByPosition() {
    assertThat(
            Payloads.request(sql("insert into t (a) values (?)", "{'batch':[[1],[2,3]]}").build()))
        .isEqualTo(json("{'batch':[{'a':1},{'a':2,'?2':3}]}"));
  }

  @Test
  void jsonIsWrittenWithExactNumbers() {
    Value value = json("{'a':[12.50,null,true]}").with("b", Value.of(new byte[] {1, 2}));
    assertThat(ValueJson.write(value)).isEqualTo("{\"a\":[12.50,null,true],\"b\":\"AQI=\"}");
  }

  private static Value body(String type, String text) {
    return body(type, "", text.getBytes(UTF_8));
  }

  private static Value body(String type, String encoding, byte[] bytes) {
    return Payloads.decode(http(type, encoding, bytes)).get("body");
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}
