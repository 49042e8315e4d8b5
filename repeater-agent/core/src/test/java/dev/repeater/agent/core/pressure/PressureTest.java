package dev.repeater.agent.core.pressure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.core.status.Log;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PressureTest {
  private static final long SECOND = 1_000_000_000;

  @Test
  void aStrainEndsOnlyWellBelowWhereItBeganAndIsSaidOnceEachWay() {
    double[] levels = {0.8, 0.9, 0.8, 0.7, 0.7, 0.8, 0.7, 0.7, 0.7, 0.8};
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Pressure pressure =
        new Pressure(
            Map.of(Strain.HEAP, now -> levels[(int) (now / SECOND)]),
            new Log(new PrintStream(printed, true, UTF_8)),
            0);

    StringBuilder states = new StringBuilder();
    for (int second = 0; second < levels.length; second++) {
      pressure.measure(second * SECOND, true);
      states.append(pressure.troubles().size());
    }

    assertThat(states).hasToString("0111111100");
    assertThat(printed.toString(UTF_8).lines()).hasSize(2);
  }

  @Test
  void aBurstIsAveragedOverTheWindowAndTheCores() {
    AtomicLong spent = new AtomicLong();
    Gauge gauge = new TimeGauge(spent::get, 0.5, 2);
    List<Double> shares = new ArrayList<>();
    for (int second = 0; second < 5; second++) {
      spent.addAndGet(second < 3 ? SECOND / 2 : 0);
      shares.add(gauge.read(second * SECOND));
    }

    assertThat(shares).containsExactly(0d, 0d, 1d, 0.5, 0d);
  }

  @Test
  void aContainersLimitIsReadFromEitherKindOfControlGroup(@TempDir Path group) throws IOException {
    assertThat(CpuLimit.in(group)).isInfinite();
    Path old = Files.createDirectory(group.resolve("cpu"));
    Files.writeString(old.resolve("cpu.cfs_period_us"), "100000\n");
    Files.writeString(old.resolve("cpu.cfs_quota_us"), "-1\n");
    assertThat(CpuLimit.in(group)).isInfinite();
    Files.writeString(old.resolve("cpu.cfs_quota_us"), "150000\n");
    assertThat(CpuLimit.in(group)).isEqualTo(1.5);
    Files.writeString(group.resolve("cpu.max"), "max 100000\n");
    assertThat(CpuLimit.in(group)).isInfinite();
    Files.writeString(group.resolve("cpu.max"), "50000 100000\n");
    assertThat(CpuLimit.in(group)).isEqualTo(0.5);
  }
}
