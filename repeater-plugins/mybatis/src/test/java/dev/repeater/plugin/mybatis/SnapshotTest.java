package dev.repeater.plugin.mybatis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.repeater.model.Payload;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  static final class Blog {
    final List<Post> posts = new ArrayList<>();
  }

  static final class Post {
    final Blog blog;
    final LocalDate day;
    final int likes;

    Post(Blog blog, LocalDate day, int likes) {
      this.blog = blog;
      this.day = day;
      this.likes = likes;
    }
  }

  @Test
  void objectsThatAreNotSerializableComeBackWithTheirCycles() throws Exception {
    Blog blog = new Blog();
    blog.posts.add(new Post(blog, LocalDate.of(2024, 2, 29), 3));

    Blog restored = (Blog) Snapshot.restore(snapshot(blog));

    assertThat(restored).usingRecursiveComparison().isEqualTo(blog);
    assertThat(restored.posts.get(0).blog).isSameAs(restored);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "implements java.io.Serializable"})
  void aNewBuildMayAddAndRemoveFields(String clause, @TempDir Path folder) throws Exception {
    Class<?> old = compile(folder.resolve("old"), clause + "{ public String name; int gone; }");
    Class<?> next = compile(folder.resolve("new"), clause + "{ long added; public String name; }");
    Object item = old.getConstructor().newInstance();
    old.getField("name").set(item, "kept");
    Value snapshot = snapshot(item);

    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    thread.setContextClassLoader(next.getClassLoader());
    try {
      assertThat(Snapshot.restore(snapshot))
          .isInstanceOf(next)
          .extracting("name")
          .isEqualTo("kept");
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  @Test
  void theWalkStopsAtTheCap() {
    assertThatIOException()
        .isThrownBy(() -> Snapshot.take(new byte[1 << 20], new Output(bytes -> bytes < 1000)));
  }

  private static Value snapshot(Object value) throws Exception {
    ValueWriter out = new ValueWriter(new Output());
    Snapshot.take(value, new Output()).writeTo(out);
    return Payload.of(Payload.TREE, out).tree();
  }

  private static Class<?> compile(Path folder, String rest) throws Exception {
    Path source = Files.createDirectories(folder).resolve("Item.java");
    Files.writeString(source, "public class Item " + rest);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass("Item");
  }
}
