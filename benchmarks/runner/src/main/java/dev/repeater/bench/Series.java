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

  String percentOver(Series baseline) {
    return String.format(Locale.ROOT, "%+.1f%%", 100 * (median() / baseline.median() - 1));
  }
}
