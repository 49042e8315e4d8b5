package dev.repeater.e2e.weaver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.xml.sax.InputSource;

/** Weaves every method of whole jars, has the JVM verify them, and runs some of each. */
class RealJarsTest {
  private static final List<String> WORDS = List.of("pear", "fig", "apple", "fig");

  /** A jar, how many methods it has at least, and some use of it. */
  record Library(String jars, int methods, Use use) {
    @Override
    public String toString() {
      return jars;
    }
  }

  interface Use {
    Object of(ClassLoader loader) throws Exception;
  }

  static Stream<Library> libraries() {
    return Stream.of(
        new Library(
            "guava failureaccess",
            10_000,
            call("com.google.common.collect.TreeMultiset.create", Iterable.class, WORDS)),
        new Library("h2", 10_000, RealJarsTest::query),
        new Library(
            "spring-core",
            5_000,
            call("org.springframework.util.StringUtils.cleanPath", String.class, "a/../b/./c")),
        new Library(
            "kotlin-stdlib",
            5_000,
            call("kotlin.text.StringsKt__IndentKt.trimIndent", String.class, "  a\n   b\n  c")),
        new Library(
            "scala-library",
            20_000,
            call("scala.math.BigDecimal.exact", String.class, "12345678901234567890.50")),
        new Library(
            "lucene-core",
            5_000,
            call("org.apache.lucene.util.Version.parseLeniently", String.class, "4.7")),
        new Library(
            "ant",
            5_000,
            call("org.apache.tools.ant.types.Path.translateFile", String.class, "a\\b/c")),
        new Library("xercesImpl", 4_000, RealJarsTest::parse),
        new Library(
            "commons-collections",
            1_000,
            call(
                "org.apache.commons.collections.CollectionUtils.getCardinalityMap",
                Collection.class,
                WORDS)),
        new Library("log4j", 1_000, call("org.apache.log4j.Level.toLevel", String.class, "warn")),
        new Library(
            "junit",
            400,
            call("junit.runner.BaseTestRunner.getFilteredTrace", String.class, "a\nb")));
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void everyMethodIsWovenVerifiesAndBehavesAsBefore(Library library) throws Exception {
    String[] jars = library.jars().split(" ");
    WovenJar jar = new WovenJar(jars);
    assertThat(jar.leftOut).isEmpty();
    assertThat(jar.after.hooks).isEqualTo(jar.before.bodies).isGreaterThan(library.methods());
    assertThat(jar.after.members).isEqualTo(jar.before.members);

    try (JarLoader plain = new JarLoader(jar.plain, jars);
        JarLoader woven = jar.loader) {
      Map<String, LinkageError> excused = plain.linkAll();
      Map<String, LinkageError> failures = woven.linkAll();
      assertThat(failures.values()).allMatch(NoClassDefFoundError.class::isInstance);
      failures.keySet().removeAll(excused.keySet());
      assertThat(failures).isEmpty();
      assertThat(excused.size()).isLessThan(jar.plain.size() / 10);

      String expected = library.use().of(plain).toString();
      assertThat(library.use().of(woven)).hasToString(expected);
      assertThat(jar.executions).isPositive();
      System.out.printf(
          "%s: version %d+, %d classes verified (%d more lack a dependency), %d methods woven,"
              + " %d calls replaced, %d jsr, %d hooked executions%n",
          jars[0],
          jar.before.oldestVersion,
          jar.plain.size() - excused.size(),
          excused.size(),
          jar.after.hooks,
          jar.after.replacedCalls,
          jar.before.subroutineCalls,
          jar.executions);
    }
  }

  @Test
  void linkingDoesFindBadCode() throws Exception {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Bad", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "bad", "()I", null, null);
    code.visitInsn(Opcodes.IRETURN);
    try (JarLoader loader = new JarLoader(Map.of("Bad", writer.toByteArray()))) {
      assertThat(loader.linkAll().get("Bad")).isInstanceOf(VerifyError.class);
    }
  }

  private static <T> Use call(String method, Class<T> parameter, T argument) {
    int dot = method.lastIndexOf('.');
    return loader -> {
      var found =
          loader
              .loadClass(method.substring(0, dot))
              .getMethod(method.substring(dot + 1), parameter);
      found.setAccessible(true);
      return found.invoke(null, argument);
    };
  }

  private static Object query(ClassLoader loader) throws Exception {
    Driver driver = (Driver) loader.loadClass("org.h2.Driver").getConstructor().newInstance();
    List<String> seen = new ArrayList<>();
    try (Connection database = driver.connect("jdbc:h2:mem:", new Properties());
        var sql = database.createStatement()) {
      sql.execute("create table t(id int primary key, price decimal(8, 2))");
      sql.execute("insert into t select x, x * 1.25 from system_range(1, 200)");
      ResultSet rows = sql.executeQuery("select sum(price) from t group by mod(id, 7) order by 1");
      while (rows.next()) {
        seen.add(rows.getString(1));
      }
      sql.execute("insert into t values (1, 0)");
    } catch (SQLException duplicateKey) {
      seen.add(duplicateKey.getMessage());
    }
    assertThat(seen).hasSize(8);
    return seen;
  }

  private static Object parse(ClassLoader loader) throws Exception {
    String xml = "<!DOCTYPE a [<!ENTITY e 'é'>]><a b='&e;'><![CDATA[<x>]]></a>";
    var root =
        DocumentBuilderFactory.newInstance(
                "org.apache.xerces.jaxp.DocumentBuilderFactoryImpl", loader)
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)))
            .getDocumentElement();
    return root.getAttribute("b") + root.getFirstChild().getNodeValue();
  }
}
