package dev.repeater.plugin.servlet;

/**
 * What the hooks have in common. The agent builds each hook apart from the others, and loads this
 * class once for each copy of the servlet API.
 */
final class Shared {
  static final Exchanges EXCHANGES = new Exchanges();
  static final Connectors CONNECTORS = new Connectors();

  private Shared() {}
}
