package dev.repeater.payload;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds confidential values by their form alone. Every repetition in these patterns is either
 * bounded or possessive behind a look-behind that lets it start once, so a search is linear.
 */
final class Shapes {
  /** Is told of a confidential stretch of a text. */
  interface Found {
    void at(int start, int end);
  }

  private static final int FEWEST_DIGITS = 8;
  private static final Pattern EMAIL =
      Pattern.compile(
          "(?<![\\p{L}\\d._+-])([\\p{L}\\d._+-]++@[\\p{L}\\d-]{1,63}+"
              + "(?:\\.[\\p{L}\\d-]{1,63}+){0,6}\\.\\p{L}{2,24}+)");
  private static final Pattern USER_INFO =
      Pattern.compile("://[^\\s:/@]{0,128}+:([^\\s/@]{1,256}+)@");
  private static final Pattern JWT =
      Pattern.compile("(?<![\\w-])(eyJ[\\w-]{5,}+\\.[\\w-]*+(?:\\.[\\w-]*+){1,3})");
  private static final Pattern SCHEME =
      Pattern.compile("\\b(?:[Bb]earer|Basic) ([\\w.~+/-]{6,}+={0,2})");
  private static final Pattern PROSE = Pattern.compile("[A-Z]?[a-z]{1,15}\\.?");
  private static final Pattern PRIVATE_KEY = Pattern.compile("PRIVATE KEY-----([^-]{16,}+)");
  private static final Pattern STREET =
      Pattern.compile(
          "(?<![\\w.])(\\d{1,5}+[A-Za-z]?+ (?:[A-Z0-9][\\w.']{0,20}+ ){1,3}(?:Street|St|Avenue|Ave|Road|Rd"
              + "|Boulevard|Blvd|Lane|Ln|Terrace|Court|Parkway|Way|Place|Square))\\b");
  private static final Pattern CHINESE_STREET =
      Pattern.compile("(\\p{IsHan}{2,24}[路街道巷弄]\\d{1,5}+号)");
  private static final Pattern IBAN =
      Pattern.compile("(?<!\\w)([A-Z]{2}\\d{2}(?: ?[A-Z\\d]{4}){3,7}(?: ?[A-Z\\d]{1,3})?)(?!\\w)");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![A-Za-z\\d])(?<!\\d\\.)(?:"
              + "(?<uuid>\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})"
              + "|(?<written>\\+[1-9](?:[ .()-]{0,2}\\d){7,14}"
              + "|(?:\\(\\d{3}\\) ?|\\d{3}[-.])\\d{3}[-.]\\d{4}|\\d{3}-\\d{2}-\\d{4})"
              + "|(?<grouped>\\d{4}(?:[ -]\\d{4}){3}|\\d{4}[ -]\\d{6}[ -]\\d{4,5})"
              + "|(?<bare>\\d{17}[Xx]|\\d{11,19}+)"
              + ")(?![A-Za-z\\d]|\\.\\d)");
  private static final Pattern CARD =
      Pattern.compile(
          "(?:4\\d{3}|5[1-5]\\d\\d|222[1-9]|22[3-9]\\d|2[3-6]\\d\\d|27[01]\\d|2720|35\\d\\d|6011|65\\d\\d)\\d{12}"
              + "|3[47]\\d{13}|3[068]\\d{12}|62\\d{14,17}");
  private static final Pattern CHINESE_MOBILE = Pattern.compile("1[3-9]\\d{9}");
  private static final Pattern CHINESE_ID =
      Pattern.compile("[1-8]\\d{5}(?:19|20)\\d\\d(?:0[1-9]|1[0-2])[0-3]\\d{4}[\\dXx]");

  private Shapes() {}

  /** With {@code bareDigits} off, an unbroken run of digits is taken for a business number. */
  static void find(String text, boolean bareDigits, Found found) {
    if (text.indexOf('@') >= 0) {
      report(EMAIL, text, found, any -> true);
      report(USER_INFO, text, found, any -> true);
    }
    if (text.contains("eyJ")) {
      report(JWT, text, found, any -> true);
    }
    if (text.contains("earer ") || text.contains("Basic ")) {
      report(SCHEME, text, found, token -> !PROSE.matcher(token).matches());
    }
    if (text.contains("PRIVATE KEY")) {
      report(PRIVATE_KEY, text, found, any -> true);
    }
    if (text.indexOf('号') >= 0) {
      report(CHINESE_STREET, text, found, any -> true);
    }
    int digits = 0;
    for (int i = 0; i < text.length() && digits < FEWEST_DIGITS; i++) {
      digits += isDigit(text.charAt(i)) ? 1 : 0;
    }
    if (digits > 0 && text.indexOf(' ') >= 0) {
      report(STREET, text, found, any -> true);
    }
    if (digits == FEWEST_DIGITS) {
      report(IBAN, text, found, Shapes::isIban);
      numbers(text, bareDigits, found);
    }
  }

  static String digits(String text) {
    StringBuilder digits = new StringBuilder();
    text.chars().filter(Shapes::isDigit).forEach(digits::appendCodePoint);
    return digits.toString();
  }

  private static void numbers(String text, boolean bareDigits, Found found) {
    Matcher number = NUMBER.matcher(text);
    while (number.find()) {
      String bare = number.group("bare");
      if (number.group("written") != null
          || (number.group("grouped") != null && isCard(digits(number.group())))
          || (bare != null
              && bareDigits
              && (isCard(bare) || isChineseId(bare) || CHINESE_MOBILE.matcher(bare).matches()))) {
        found.at(number.start(), number.end());
      }
    }
  }

  private static void report(Pattern shape, String text, Found found, Predicate<String> genuine) {
    Matcher match = shape.matcher(text);
    while (match.find()) {
      if (genuine.test(match.group(1))) {
        found.at(match.start(1), match.end(1));
      }
    }
  }

  private static boolean isCard(String digits) {
    if (!CARD.matcher(digits).matches()) {
      return false;
    }
    int luhn = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = (digits.charAt(digits.length() - 1 - i) - '0') << (i % 2);
      luhn += digit / 10 + digit % 10;
    }
    return luhn % 10 == 0;
  }

  /** ISO 7064 MOD 11-2. */
  private static boolean isChineseId(String id) {
    return CHINESE_ID.matcher(id).matches()
        && id.chars().reduce(0, (sum, c) -> (sum * 2 + (isDigit(c) ? c - '0' : 10)) % 11) == 1;
  }

  /** ISO 7064 MOD 97-10. */
  private static boolean isIban(String spaced) {
    String iban = spaced.replace(" ", "");
    return (iban.substring(4) + iban.substring(0, 4))
            .chars()
            .reduce(0, (sum, c) -> (sum * (isDigit(c) ? 10 : 100) + Character.digit(c, 36)) % 97)
        == 1;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
