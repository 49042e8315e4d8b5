package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

class PlatformsTest {
  @OnPlatforms
  void aPlatformIsWhatItsNameSays(Platform platform) {
    String expected =
        switch (platform) {
          case JDK_8 -> "Java 1.8\nBoot 2.7.*\nApache Tomcat/9.*\n.*ParallelWebappClassLoader";
          case JDK_17, JDK_21 ->
              "Java " + platform.version() + "\nBoot 3.5.*\nApache Tomcat/10.*\n.*AppClassLoader";
          case JDK_25 -> "Java 25\nBoot 4.*\nApache Tomcat/11.*\n.*LaunchedClassLoader";
        };

    assertThat(platform.passes("/platform")).matches(expected);
  }

  @OnPlatforms
  void aQueryIsRecordedAndReplayed(Platform platform) {
    assertThat(platform.passes("/items/2")).isEqualTo("teapot");
    assertThat(platform.replayer().query("SELECT name FROM item WHERE id = 2"))
        .containsExactly("teapot");
  }
}
