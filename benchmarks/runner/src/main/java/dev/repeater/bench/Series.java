package dev.repeater.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Repeated measurements of one figure. */
final class Series {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
    Collections.sort(values);
  }

  double median() {
    return values.get(values.size() / 2);
  }

  /** Returns the median and the range. */
  String spread() {
    return String.format(
        Locale.ROOT, "%.0f (%.0f-%.0f)", median(), values.get(0), values.get(values.size() - 1));
  }

  /** Returns the mean and its standard error. */
  String meanPercent() {
    double mean = values.stream().mapToDouble(value -> value).average().orElseThrow();
    double squares = values.stream().mapToDouble(value -> (value - mean) * (value - mean)).sum();
    double error = Math.sqrt(squares / (values.size() - 1) / values.size());
    return String.format(Locale.ROOT, "%+.1f%% +/- %.1f", mean, error);
  }

  String percentOver(Series baseline) {
    return String.format(Locale.ROOT, "%+.1f%%", 100 * (median() / baseline.median() - 1));
  }
}
