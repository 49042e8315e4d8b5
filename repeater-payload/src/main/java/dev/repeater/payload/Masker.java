package dev.repeater.payload;

import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Hides what is confidential in one recording. A value is found by its name or its shape, and is
 * then hidden wherever else it occurs. Everything that is indexed, shown, logged or reported goes
 * through here.
 */
public final class Masker {
  public static final String MASK = "***";
  private static final Value MASKED = Value.of(MASK);

  /** A checksum of fewer bytes would let them be guessed. */
  private static final int SHORTEST_SUMMED = 64;

  private static final Set<String> PAIR_NAMES = Set.of("name", "key", "field", "name_", "key_");
  private static final Set<String> PAIR_VALUES =
      Set.of("value", "values", "body", "text", "rejectedvalue", "value_", "text_");

  private final KnownSecrets secrets = new KnownSecrets();
  private final Set<String> statements = new HashSet<>();

  /** In "auth:8080", the port would pass for the value of a confidential name. */
  private final Set<String> addresses = new HashSet<>();

  private Masker() {}

  /** For text that belongs to no recording, in which only names and shapes give a secret away. */
  public static Masker byShape() {
    return new Masker();
  }

  public static Masker of(Recording recording) {
    Masker masker = new Masker();
    masker.learn(recording.entry());
    Value path = recording.entry().request().tree().get("path");
    if (path.kind() == Kind.TEXT) {
      PathVariables.find(recording.endpoint(), path.text(), masker.secrets::add);
    }
    recording.calls().forEach(masker::learn);
    return masker;
  }

  /** Also follows the values that only the replay produced. */
  public static Masker of(Recording recording, Outcome outcome) {
    Masker masker = of(recording);
    masker.learn(outcome.entry());
    outcome.calls().forEach(masker::learn);
    Call entry = outcome.entry();
    if (entry != null) {
      masker.learnChanged(
          Payloads.decode(recording.entry().response()), Payloads.decode(entry.response()));
    }
    for (Call call : outcome.calls()) {
      int matched = call.matched();
      if (call.match() == Match.CHANGED && matched >= 0 && matched < recording.calls().size()) {
        masker.learnChanged(
            Payloads.request(recording.calls().get(matched)), Payloads.request(call));
      }
    }
    return masker;
  }

  /** Masks a decoded tree. Bytes can hold anything, so they become a text that gives their size. */
  public Value mask(Value value) {
    return mask(value, Sensitivity.PLAIN);
  }

  /**
   * Masks the part of a decoded tree that {@code path} leads to, as it would be masked in the
   * whole. Each step is a field's name or, in a list, an item's position; null means that there is
   * no such part.
   */
  public @Nullable Value mask(Value root, List<?> path) {
    Value value = root;
    Sensitivity sensitivity = Sensitivity.PLAIN;
    for (Object step : path) {
      if (step instanceof Integer i && value.kind() == Kind.LIST && i < value.items().size()) {
        value = value.items().get(i);
      } else if (step instanceof String name
          && value.kind() == Kind.OBJECT
          && value.fields().containsKey(name)) {
        sensitivity = ofField(name, sensitivity, ofPair(value));
        value = value.get(name);
      } else {
        return null;
      }
    }
    return mask(value, sensitivity);
  }

  /** Masks a path, a query, a statement, a message or any other text. */
  public String mask(String text) {
    return mask(text, true);
  }

  private Value mask(Value value, Sensitivity sensitivity) {
    return switch (value.kind()) {
      case NULL, BOOLEAN -> value;
      case TEXT, NUMBER -> {
        String text = value.toString();
        if (sensitivity.hidden() && !text.isEmpty()) {
          yield MASKED;
        }
        String masked = mask(text, sensitivity != Sensitivity.REFERENCE);
        yield masked.equals(text) ? value : Value.of(masked);
      }
      case BYTES -> sensitivity.hidden() ? MASKED : Value.of(describe(value.bytes()));
      case LIST -> Value.list(value.items().stream().map(item -> mask(item, sensitivity)).toList());
      case OBJECT -> {
        Map<String, Value> fields = new LinkedHashMap<>();
        UniqueNames names = new UniqueNames();
        Sensitivity pair = ofPair(value);
        value
            .fields()
            .forEach(
                (name, field) ->
                    fields.put(
                        names.next(maskName(name)), mask(field, ofField(name, sensitivity, pair))));
        yield Value.object(fields).typed(value.type());
      }
    };
  }

  /** Masks the name of a field, which is data in an object that is keyed by e-mail address. */
  public String maskName(String name) {
    // A password that is "password" must not hide the name of its own field.
    return name.chars().allMatch(Character::isLetter) && Sensitivity.of(name).hidden()
        ? name
        : mask(name);
  }

  private String mask(String text, boolean bareDigits) {
    BitSet hidden = new BitSet(0);
    scan(text, bareDigits, hidden::set);
    secrets.find(text, hidden::set);
    if (text.indexOf('%') >= 0 || text.indexOf('+') >= 0) {
      Unescaped unescaped = new Unescaped(text);
      Shapes.Found found = (from, to) -> hidden.set(unescaped.origin(from), unescaped.origin(to));
      Shapes.find(unescaped.text(), bareDigits, found);
      secrets.find(unescaped.text(), found);
    }
    if (hidden.isEmpty()) {
      return text;
    }
    StringBuilder masked = new StringBuilder();
    int from = 0;
    for (int at = hidden.nextSetBit(0); at >= 0; at = hidden.nextSetBit(from)) {
      masked.append(text, from, at).append(MASK);
      from = hidden.nextClearBit(at);
    }
    return masked.append(text, from, text.length()).toString();
  }

  private void scan(String text, boolean bareDigits, Shapes.Found found) {
    Shapes.find(text, bareDigits, found);
    if (addresses.contains(text)) {
      return;
    }
    if (!statements.contains(text)) {
      Assignments.find(text, found);
      Tables.find(text, found);
      return;
    }
    for (SqlStatement.Literal literal : SqlStatement.of(text).literals()) {
      if (Sensitivity.of(literal.column()).hidden() && !literal.text().isEmpty()) {
        int quote = Character.isDigit(text.charAt(literal.start())) ? 0 : 1;
        found.at(literal.start() + quote, literal.end() - quote);
      }
    }
  }

  private void learn(@Nullable Call call) {
    if (call == null) {
      return;
    }
    if (call.kind().equals("socket")) {
      addresses.add(call.operation());
    }
    if (Payloads.isSql(call) && statements.add(call.operation())) {
      for (SqlStatement.Literal literal : SqlStatement.of(call.operation()).literals()) {
        learn(Value.of(literal.text()), Sensitivity.of(literal.column()));
      }
    }
    learn(Payloads.request(call), Sensitivity.PLAIN);
    learn(Payloads.decode(call.response()), Sensitivity.PLAIN);
    learn(Payloads.decode(call.error()), Sensitivity.PLAIN);
  }

  private void learn(Value value, Sensitivity sensitivity) {
    switch (value.kind()) {
      case TEXT, NUMBER -> {
        if (sensitivity.hidden()) {
          secrets.add(value.toString());
        } else if (value.kind() == Kind.TEXT) {
          String text = value.text();
          scan(
              text,
              sensitivity != Sensitivity.REFERENCE,
              (start, end) -> secrets.add(text.substring(start, end)));
        }
      }
      case LIST -> value.items().forEach(item -> learn(item, sensitivity));
      case OBJECT -> {
        Sensitivity pair = ofPair(value);
        value.fields().forEach((name, field) -> learn(field, ofField(name, sensitivity, pair)));
      }
      case NULL, BOOLEAN, BYTES -> {}
    }
  }

  /** What a build makes of a secret, such as its upper case, gives the secret away. */
  private void learnChanged(Value before, Value after) {
    if (before.kind() == Kind.OBJECT) {
      before.fields().forEach((name, field) -> learnChanged(field, after.get(name)));
    } else if (before.kind() == Kind.LIST && after.kind() == Kind.LIST) {
      for (int i = 0; i < Math.min(before.items().size(), after.items().size()); i++) {
        learnChanged(before.items().get(i), after.items().get(i));
      }
    } else if ((after.kind() == Kind.TEXT || after.kind() == Kind.NUMBER)
        && secrets.contains(before.toString())) {
      secrets.add(after.toString());
    }
  }

  /** In {"name": "password", "value": "x"} and in a form's part, the name is itself a value. */
  private static Sensitivity ofPair(Value object) {
    for (Map.Entry<String, Value> field : object.fields().entrySet()) {
      if (field.getValue().kind() == Kind.TEXT && isAmong(PAIR_NAMES, field.getKey())) {
        Sensitivity named = Sensitivity.of(field.getValue().text());
        if (named.hidden()) {
          return named;
        }
      }
    }
    return Sensitivity.PLAIN;
  }

  private static Sensitivity ofField(String name, Sensitivity parent, Sensitivity pair) {
    return pair.hidden() && isAmong(PAIR_VALUES, name) ? pair : parent.inside(name);
  }

  private static boolean isAmong(Set<String> names, String name) {
    return names.contains(name.toLowerCase(Locale.ROOT));
  }

  private static String describe(byte[] bytes) {
    if (bytes.length < SHORTEST_SUMMED) {
      return "(" + bytes.length + " bytes)";
    }
    CRC32 sum = new CRC32();
    sum.update(bytes);
    return "(" + bytes.length + " bytes, CRC-32 " + Long.toHexString(sum.getValue()) + ")";
  }
}
