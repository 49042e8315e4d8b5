package dev.repeater.payload;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a field, header, column or parameter says about its value. */
enum Sensitivity {
  /** Says nothing, so the value's shape decides. */
  PLAIN,
  /** Describes a value without giving it away: its type, or when it expires. */
  DESCRIPTIVE,
  /** A business number, whose digits may look like a card or a phone by chance. */
  REFERENCE,
  PERSONAL,
  SECRET;

  private static final int LONGEST_NAME = 128;
  private static final Pattern WORD_BREAK =
      Pattern.compile("[^\\p{L}]++|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
  private static final Set<String> SECRET_WORDS =
      words("pwd pass passcode secret secrets token jwt otp pin cvv cvc salt bearer csrf xsrf sid");
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "password|passwd|passphrase|credential|cookie|sessionid|phpsessid|securitycode|密码"
              + "|(api|access|private|secret|signing|session|encryption|auth|subscription)key"
              + "|(access|refresh|auth|api|device|push)tokens"
              + "|(verification|auth|authorization|sms|recovery)code"
              + "|(token|secret|authorization|signature)$|^x?(auth|session|authentication)$");
  private static final Set<String> PERSONAL_WORDS =
      words("phone phones mobile tel fax msisdn mail ssn iban pan street addr");
  private static final Pattern PERSONAL_NAME =
      Pattern.compile(
          "email|telephone|cellphone|mobilephone|address|passport|creditcard|bankcard|bankaccount"
              + "|idcard|socialsecurity|nationalid|taxid|driverslicense|手机|电话|邮箱|地址|身份证"
              + "|(card|cc|phone|account|identity|^id|cert)(number|num|no)$|^card$");

  /**
   * A bare "name" is more often a product's or a file's, and a user name is how a case is found.
   */
  private static final Pattern IDENTITY =
      Pattern.compile(
          "(first|last|middle|given|family|maiden|full|real|legal|customer|contact|holder|payer|payee"
              + "|buyer|recipient|receiver|patient|passenger|guest|employee|person)names?$"
              + "|surname|forename|cardholder$|consignee$|nameoncard|姓名|收货人|联系人"
              + "|dateofbirth|birthda(te|y)|^dob$|出生日期");

  private static final Pattern DOCUMENT_ID = Pattern.compile("(national|tax|passport|email)id$");
  private static final Set<String> DESCRIBING =
      words(
          "type kind status state count length enabled verified valid required expires expiry"
              + " expiration ttl at in time date timestamp format version policy country rate");
  private static final Set<String> NETWORK = words("ip mac remote local server host bind inet web");
  private static final Set<String> BUSINESS =
      words("order invoice trade transaction tracking product sku item trace price amount total");
  private static final LoadingCache<String, Sensitivity> KNOWN =
      Caffeine.newBuilder()
          .maximumSize(20_000)
          .executor(Runnable::run)
          .build(Sensitivity::classify);

  static Sensitivity of(String name) {
    return KNOWN.get(name.substring(Math.max(0, name.length() - LONGEST_NAME)));
  }

  boolean hidden() {
    return this == PERSONAL || this == SECRET;
  }

  /** Returns the sensitivity of a field inside a value that has this one. */
  Sensitivity inside(String name) {
    Sensitivity own = of(name);
    boolean inherits = hidden() && own != SECRET && own != DESCRIPTIVE;
    return inherits && (this == SECRET || own != REFERENCE) ? this : own;
  }

  private static Sensitivity classify(String name) {
    List<String> words =
        WORD_BREAK
            .splitAsStream(name)
            .filter(word -> !word.isEmpty())
            .map(word -> word.toLowerCase(Locale.ROOT))
            .toList();
    if (words.isEmpty()) {
      return PLAIN;
    }
    String joined = String.join("", words);
    String last = words.get(words.size() - 1);
    if (IDENTITY.matcher(joined).find()) {
      return PERSONAL;
    }
    if (DESCRIBING.contains(last)) {
      return DESCRIPTIVE;
    }
    if (SECRET_NAME.matcher(joined).find() || words.stream().anyMatch(SECRET_WORDS::contains)) {
      return SECRET;
    }
    boolean personal =
        PERSONAL_NAME.matcher(joined).find() || words.stream().anyMatch(PERSONAL_WORDS::contains);
    boolean keyOfRow = last.equals("id") && !DOCUMENT_ID.matcher(joined).find();
    boolean network = joined.contains("addr") && words.stream().anyMatch(NETWORK::contains);
    if (personal && !keyOfRow && !network) {
      return PERSONAL;
    }
    return joined.equals("id") || words.stream().anyMatch(BUSINESS::contains) ? REFERENCE : PLAIN;
  }

  private static Set<String> words(String spaced) {
    return Set.copyOf(Arrays.asList(spaced.split(" ", -1)));
  }
}
