package dev.repeater.plugin.jdbc.replay;

import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.call.Questions;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What this JVM knows of the database behind one data source. Frameworks ask such things once and
 * remember them, so a cold process asks what the warm one that recorded did not.
 */
final class Database {
  /** What drivers know without asking the server. */
  private static final Pattern LOCAL =
      Pattern.compile(
          "(supports|stores|nullsAre|getDriver|getJDBC|getDatabase|getCatalogSeparator|getIdentifierQuote|getSearchStringEscape|getURL|isCatalogAtStart|locatorsUpdateCopy).*");

  private static final int MAX_ANSWERS = 2000;

  private final Map<String, Value> responses = new ConcurrentHashMap<>();
  private final AtomicBoolean learnt = new AtomicBoolean();

  /** Keeps a recorded response, which is nearer the truth than this JVM's own database. */
  void remember(String question, Value response) {
    if (responses.size() < MAX_ANSWERS) {
      responses.put(question, response);
    }
  }

  @Nullable Value recall(String question) {
    return responses.get(question);
  }

  /** Reads the metadata of the first real connection. */
  void learn(Connection real) {
    if (learnt.getAndSet(true)) {
      return;
    }
    try {
      DatabaseMetaData metadata = real.getMetaData();
      for (Method method : DatabaseMetaData.class.getMethods()) {
        if (method.getParameterCount() == 0 && LOCAL.matcher(method.getName()).matches()) {
          learn(metadata, method);
        }
      }
    } catch (SQLException e) {
      learnt.set(false);
    }
  }

  private void learn(DatabaseMetaData metadata, Method method) {
    try {
      Object answer = method.invoke(metadata);
      Value value =
          answer instanceof Boolean
              ? Value.of((Boolean) answer)
              : answer instanceof Integer
                  ? Value.of(((Integer) answer).longValue())
                  : Value.of((String) answer);
      responses.putIfAbsent(
          Questions.ofDatabase(method.getName(), new Object[0]),
          Value.object().with("answer", value));
    } catch (ReflectiveOperationException unsupported) {
      // A replay that needs this answer finds it missing, and says so.
    }
  }
}
