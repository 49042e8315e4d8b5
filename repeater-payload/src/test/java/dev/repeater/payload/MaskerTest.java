package dev.repeater.payload;

import static dev.repeater.payload.Samples.json;
import static dev.repeater.payload.Samples.sql;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.value.Value;
import java.net.URLEncoder;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskerTest {
  private final Masker blank = masker(Value.object());

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          id,password,total~7,hunter two,12.50~8,,3~ -> id,password,total~7,***,12.50~8,,3~
          Users^~^~"Full Name";qty^~"Lee; ""Ann""^~B";2^~ -> Users^~^~"Full Name";qty^~"***";2^~
          sku\tapi key~A-1\tk,1~B-2 -> sku\tapi key~A-1\t***~B-2
          id, pin~1, "12,34~ -> id, pin~1, ***
          password~hunter2~swordfish -> password~***~***
          sku,total~A-1,12.50~ -> sku,total~A-1,12.50~
          Hello, here is your new password reset~Thanks, Shop -> Hello, here is your new password reset~Thanks, Shop
          db.password=a b;c~pay.stripe.api.key = k1~mail.port=25 -> db.password=***~pay.stripe.api.key = ***~mail.port=25
          db:~  password: correct horse~  secret: null -> db:~  password: ***~  secret: null
          a.TokenException: it has expired~ at a.B.c -> a.TokenException: it has expired~ at a.B.c
          """)
  void aColumnIsMaskedByItsHeadingAndASettingToTheEndOfItsLine(String given, String shown) {
    assertThat(blank.mask(given.replace('~', '\n').replace('^', '\r')))
        .isEqualTo(shown.replace('~', '\n').replace('^', '\r'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password",
        "newPassword",
        "PWD_",
        "authorization",
        "set-cookie",
        "x-api-key",
        "accessToken",
        "client_secret",
        "JSESSIONID",
        "cardNumber",
        "cvv",
        "ssn",
        "idCard",
        "phone",
        "mobileNo",
        "EMAIL",
        "email_address",
        "shippingAddress",
        "street",
        "password#2",
        "手机号",
        "address2",
        "x-amz-signature",
        "passportId",
        "firstName",
        "LAST_NAME_",
        "surname",
        "cardholderName",
        "customer_name",
        "姓名",
        "birthDate",
        "dob",
        "refreshTokens"
      })
  void aValueIsMaskedByItsName(String name) {
    assertThat(blank.mask(Value.object().with(name, Value.of("plain"))).get(name))
        .isEqualTo(Value.of("***"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "author",
        "authority",
        "orderId",
        "addressId",
        "token_type",
        "tokenCount",
        "emailVerified",
        "shipping",
        "company",
        "passenger",
        "secretary",
        "hotel",
        "ipAddress",
        "businessKey",
        "KEY_",
        "passwordChangedAt",
        "expires_in",
        "cardinality",
        "spin",
        "total_tokens",
        "name",
        "productName",
        "fileName",
        "username",
        "placeholder"
      })
  void aHarmlessNameMasksNothing(String name) {
    Value value = Value.object().with(name, Value.of("plain"));
    assertThat(blank.mask(value)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          write to ann.b+x@mail.example.org.               | write to ***.
          /users/ann%40example.org/orders                  | /users/***/orders
          card 4111 1111 1111 1111 or 5555555555554444     | card *** or ***
          paid with 378282246310005.                       | paid with ***.
          call +44 20 7946 0958, (202) 555-0101            | call ***, ***
          手机13800138000，身份证11010519491231002X            | 手机***，身份证***
          ssn 078-05-1120                                  | ssn ***
          to GB82 WEST 1234 5698 7654 32 today             | to *** today
          at 221B Baker Street, London                     | at ***, London
          sent Bearer a1b2c3d4e5 twice                     | sent Bearer *** twice
          t eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln-x    | t ***
          jdbc:mysql://root:hunter2@db/shop                | jdbc:mysql://root:***@db/shop
          /in?user=ann&password=x1&next=2                  | /in?user=ann&password=***&next=2
          {"pin":1234,"token":"a\\"b","n":1}               | {"pin":***,"token":"***","n":1}
          <a:Password>x y</a:Password><n>1</n>             | <a:Password>***</a:Password><n>1</n>
          <Password Type="text">x y</Password>             | <Password Type="text">***</Password>
          """)
  void aValueIsMaskedByItsShapeOrByTheNameBeforeIt(String text, String masked) {
    assertThat(blank.mask(text)).isEqualTo(masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "order 2027010212345678",
        "4111111111111112",
        "1234.50",
        "0.4111111111111111",
        "2027-01-02T10:00:00.123+0100",
        "41111111-1111-1111-1111-111111111111",
        "Basic authentication",
        "Invalid email: must not be blank",
        "java.lang.Object@1b6d3586",
        "lodash@4.17.21",
        "10.0.0.1",
        "select u.email from u where u.email=? and token=null"
      })
  void harmlessTextIsLeftAlone(String text) {
    assertThat(blank.mask(text)).isEqualTo(text);
  }

  @Property(seed = "2", tries = 500)
  void timesAndUuidsAreNeverMasked(
      @ForAll @LongRange(min = 1_000_000_000_000L, max = 2_000_000_000_000L) long millis) {
    UUID uuid = UUID.nameUUIDFromBytes(Long.toString(millis).getBytes(UTF_8));
    Value value =
        Value.list(
            Value.of(millis),
            Value.of(millis * 1000),
            Value.of(millis / 1000),
            Value.of("/" + uuid));
    assertThat(blank.mask(value)).isEqualTo(value);
  }

  @Property(seed = "3", tries = 300)
  void aMaskedValueIsFollowedWhereverItGoes(
      @ForAll
          @AlphaChars
          @NumericChars
          @Chars({' ', '\'', '%', '+', '&', '/', '密', '\\', '"'})
          @StringLength(min = 2, max = 150)
          String middle) {
    String secret = "Q" + middle + "Z";
    Masker masker = masker(Value.object().with("password", Value.of(secret)));
    assertThat(masker.mask(Value.list(Value.of(secret)))).isEqualTo(json("['***']"));
    assertThat(masker.mask("no user (" + secret + ")")).isEqualTo("no user (***)");
    assertThat(masker.mask("/a/" + URLEncoder.encode(secret, UTF_8) + "/b")).isEqualTo("/a/***/b");
    assertThat(masker.mask("x ('" + secret.replace("'", "''") + "')")).isEqualTo("x ('***')");
  }

  @Test
  void aColumnsValueIsFollowedBackIntoThePathAndIntoNumbers() {
    Call select =
        sql("select * from u where id = ?", "{'params':[7]}")
            .response(
                Payload.of(
                    Payload.SQL,
                    json("{'results':[{'columns':['PHONE'],'rows':[['555 0101 22']]}]}")))
            .build();
    Masker masker = masker(Value.object(), select);
    assertThat(masker.mask("/by/555010122")).isEqualTo("/by/***");
    assertThat(masker.mask(json("[555010122, 7]"))).isEqualTo(json("['***', 7]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET /reset/{token}            | /reset/k9Xw2            | /reset/***
          GET /reset/{token:.+}/form    | /app/reset/k9%2Fw/form/ | /app/reset/***/form/
          GET /by/{lastName}/**         | /by/Quill/a/b           | /by/***/a/b
          GET /sessions/{id}            | /sessions/a81f09        | /sessions/***
          GET /addresses/{id}           | /addresses/81209        | /addresses/81209
          GET /orders/{id}/lines/{line} | /orders/81209/lines/777 | /orders/81209/lines/777
          """)
  void aSegmentOfThePathIsMaskedByItsNameInTheEndpoint(String endpoint, String path, String shown) {
    Payload request = Payload.of(Payload.HTTP, Value.object().with("path", Value.of(path)));
    Call entry = Call.builder("http", endpoint, request).build();
    Recording recording = Recording.builder(RecordingIds.of(1, 1), "app", entry).build();
    assertThat(Masker.of(recording).mask(path)).isEqualTo(shown);
  }

  @Test
  void literalsInAStatementAreMaskedByTheirColumn() {
    String insert = "insert into u (name, pwd, pin) values ('Ann', 'it''s me', 4321)";
    String join = "select 1 from u, c where u.email=c.email";
    Masker masker = masker(Value.object(), sql(insert, "{}").build(), sql(join, "{}").build());
    assertThat(masker.mask(insert))
        .isEqualTo("insert into u (name, pwd, pin) values ('Ann', '***', ***)");
    assertThat(masker.mask(join)).isEqualTo(join);
    assertThat(masker.mask("bad value it's me")).isEqualTo("bad value ***");
  }

  @Test
  void textInDoubleQuotesIsTakenForALiteralUnlessItIsAQualifiedName() {
    String select =
        "select 1 from u, c where pwd = \"sesame\" and \"u\".\"email\" = \"c\".\"email\"";
    assertThat(masker(Value.object(), sql(select, "{}").build()).mask(select))
        .isEqualTo(select.replace("sesame", "***"));
  }

  @Test
  void whatACredentialWrapsIsFollowedToo() {
    Masker masker =
        masker(
            json("{'authorization':'Basic YW5uOnNlc2FtZQ==','cookie':'lang=en; id=0a1b2c3d4e'}"));
    assertThat(masker.mask("sesame 0a1b2c3d4e en")).isEqualTo("*** *** en");
  }

  @Test
  void nestedAndNamedValuesAreMaskedAndTheirDescriptionsAreNot() {
    assertThat(
            blank.mask(
                json(
                    "{'address':{'id':3,'city':'Ulm','type':'home'},'ann@example.org':1,'bob@example.org':2,"
                        + "'vars':[{'name':'token','value':'x'}],'orderNo':13800138000,'email':null}")))
        .isEqualTo(
            json(
                "{'address':{'id':3,'city':'***','type':'home'},'***':1,'***#2':2,"
                    + "'vars':[{'name':'token','value':'***'}],'orderNo':13800138000,'email':null}"));
  }

  @Test
  void aPartOfATreeIsMaskedAsItIsInTheWhole() {
    Value tree = json("{'address':{'lines':['a']},'n':1}");
    assertThat(blank.mask(tree, List.of("address", "lines", 0))).isEqualTo(Value.of("***"));
    assertThat(blank.mask(tree, List.of("n"))).isEqualTo(Value.of(1));
    assertThat(blank.mask(tree, List.of("m"))).isNull();
  }

  @Test
  void bytesAreNeverShown() {
    assertThat(blank.mask(Value.of("secret".getBytes(UTF_8)))).isEqualTo(Value.of("(6 bytes)"));
  }

  @Test
  void whatOnlyTheReplayProducedIsFollowed() {
    Recording recording = recording(Value.object());
    Call update = sql("update u set token = ?", "{'params':['fresh-1']}").build();
    Outcome outcome = new Outcome("1", recording.id(), null, List.of(update), null);
    assertThat(Masker.of(recording, outcome).mask("got fresh-1")).isEqualTo("got ***");
  }

  @Test
  void aReachedAddressKeepsItsPortWhateverItsHostIsCalled() {
    Call reach = Call.builder("socket", "auth:8080", Payload.of(Payload.TREE, Value.NULL)).build();

    assertThat(masker(Value.object(), reach).mask("auth:8080")).isEqualTo("auth:8080");
    assertThat(blank.mask("auth:8080")).isEqualTo("auth:***");
  }

  /** A quadratic search of these would take hours. */
  @ParameterizedTest
  @Timeout(120)
  @ValueSource(
      strings = {
        "a",
        "1",
        "a@",
        "a.",
        "1 ",
        "+1",
        "eyJ",
        "a=",
        "pin=",
        "%4",
        "路",
        "1 A ",
        "://a:",
        "'",
        "<pin ",
        "pin,\n",
        "pin,\"\n",
        "a.pin=\n",
        " \n"
      })
  void longRepetitiveTextIsMaskedInOnePass(String unit) {
    String text = unit.repeat(300_000 / unit.length());
    Masker masker =
        masker(Value.object().with("token", Value.of(text + "!")).with("a", Value.of(text)));
    assertThat(masker.mask("@号 1:" + text + " ann@example.org")).doesNotContain("ann@");
  }

  private static Masker masker(Value request, Call... calls) {
    return Masker.of(recording(request, calls));
  }

  private static Recording recording(Value request, Call... calls) {
    Call entry = Call.builder("http", "POST /", Payload.of(Payload.TREE, request)).build();
    return Recording.builder(RecordingIds.of(1, 1), "app", entry).calls(List.of(calls)).build();
  }
}
