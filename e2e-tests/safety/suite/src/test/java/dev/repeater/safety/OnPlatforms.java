package dev.repeater.safety;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs a test on each platform, which it takes as a {@link Platform} parameter and has to itself
 * meanwhile. {@code -Dplatform=8,21} narrows a run to those.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(PlatformRuns.class)
@Execution(ExecutionMode.CONCURRENT)
public @interface OnPlatforms {
  Platform[] value() default {Platform.JDK_8, Platform.JDK_17, Platform.JDK_21, Platform.JDK_25};

  /** Repeats the test with each of these as its {@code String} parameter. */
  String[] cases() default {""};
}
