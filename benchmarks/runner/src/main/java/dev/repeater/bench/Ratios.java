package dev.repeater.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One figure for several setups, each set against the first's in the same round. */
final class Ratios {
  private final List<Setup> setups;
  private final List<Series> figures;
  private final List<Series> percents;

  Ratios(List<Setup> setups) {
    this.setups = setups;
    figures = Stream.generate(Series::new).limit(setups.size()).toList();
    percents = Stream.generate(Series::new).limit(setups.size()).toList();
  }

  /** Returns the setups' positions, from another one each round, so that none is always first. */
  List<Integer> order(int round) {
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < setups.size(); i++) {
      order.add((round + i) % setups.size());
    }
    return order;
  }

  void add(double[] round) {
    for (int i = 0; i < round.length; i++) {
      figures.get(i).add(round[i]);
      percents.get(i).add(100 * (round[i] / round[0] - 1));
    }
  }

  void print(String title, String target) {
    System.out.printf("%-27s%-22s%s%n", "", title, "over no agent (target " + target + ")");
    for (int i = 0; i < setups.size(); i++) {
      String percent = i == 0 ? "" : percents.get(i).meanPercent();
      System.out.printf("%-27s%-22s%s%n", setups.get(i).name(), figures.get(i).spread(), percent);
    }
  }
}
