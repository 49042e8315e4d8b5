package dev.repeater.plugin.files;

import dev.repeater.agent.api.Session;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the exception of a file operation, and makes it again. */
final class Failures {
  private Failures() {}

  static void write(Throwable thrown, ValueWriter error) {
    error.beginObject().field("type").text(thrown.getClass().getName());
    error.field("message").text(thrown.getMessage());
    if (thrown instanceof FileSystemException) {
      FileSystemException failure = (FileSystemException) thrown;
      error.field("replay").beginList().text(failure.getFile()).text(failure.getOtherFile());
      error.text(failure.getReason()).end();
    }
    error.end();
  }

  /** Tries the constructors of the JDK's exceptions from the fullest down. */
  static Throwable restore(Value error, Session session) {
    String type = error.get("type").text();
    Value parts = error.get("replay");
    List<Value> texts =
        parts.isNull() ? Collections.singletonList(error.get("message")) : parts.items();
    for (int count = texts.size(); count >= 0 && type.startsWith("java."); count--) {
      Class<?>[] parameters = new Class<?>[count];
      Arrays.fill(parameters, String.class);
      @Nullable Object[] arguments = new Object[count];
      Arrays.setAll(arguments, i -> texts.get(i).isNull() ? null : texts.get(i).text());
      try {
        return Class.forName(type)
            .asSubclass(Throwable.class)
            .getConstructor(parameters)
            .newInstance(arguments);
      } catch (ReflectiveOperationException noSuchConstructor) {
        // The next has one parameter fewer.
      }
    }
    session.problem(Problem.Kind.NOT_RESTORABLE, "a " + type + " from a file");
    return new IOException("Repeater: the recorded exception cannot be restored");
  }
}
