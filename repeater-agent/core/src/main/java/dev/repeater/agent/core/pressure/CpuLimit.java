package dev.repeater.agent.core.pressure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A container's CPU limit. The JVM rounds it up, and half a core would never look busy. */
final class CpuLimit {
  private CpuLimit() {}

  /**
   * Returns the cores that the control group mounted there may use; infinity if it has no limit.
   */
  static double in(Path group) {
    try {
      Path unified = group.resolve("cpu.max");
      String both =
          Files.exists(unified)
              ? read(unified)
              : read(group.resolve("cpu/cpu.cfs_quota_us"))
                  + ' '
                  + read(group.resolve("cpu/cpu.cfs_period_us"));
      int space = both.indexOf(' ');
      double quota = Double.parseDouble(both.substring(0, Math.max(0, space)));
      return quota > 0
          ? quota / Double.parseDouble(both.substring(space + 1))
          : Double.POSITIVE_INFINITY;
    } catch (IOException | NumberFormatException noContainerOrNoLimit) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), US_ASCII).trim();
  }
}
