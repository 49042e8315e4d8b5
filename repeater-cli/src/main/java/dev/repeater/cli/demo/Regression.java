package dev.repeater.cli.demo;

import dev.repeater.cli.run.Run;

/** The mistakes in the shop's second build, and how each must show in a run. */
enum Regression {
  FREE_SHIPPING("POST /quotes", "shipping", "a basket of exactly 50.00 now pays for shipping"),
  CANCELLED_ORDERS("GET /customers/.+/statement", "spent", "cancelled orders count as spent"),
  POINTS_ON_TAX(
      "POST /orders/.+/payment",
      "UPDATE customers",
      "tax earns loyalty points; the response is the same, and only a SQL write shows it");

  private final String endpoint;
  private final String clue;
  private final String story;

  Regression(String endpoint, String clue, String story) {
    this.endpoint = endpoint;
    this.clue = clue;
    this.story = story;
  }

  String story() {
    return story;
  }

  boolean isExplainedBy(Run.Group group) {
    String explanation = group.title() + group.label() + group.example().differences();
    return group.verdict().equals("failed")
        && group.endpoints().size() == 1
        && group.endpoints().get(0).matches(endpoint)
        && !group.example().differences().isEmpty()
        && explanation.contains(clue);
  }
}
