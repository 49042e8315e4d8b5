package dev.repeater.agent.api;

/**
 * Teaches the agent one library. The class is listed in {@code META-INF/services} and is loaded at
 * start-up without the library, so it names the library's types and its own hooks as text.
 */
public interface Plugin {
  String name();

  void declare(Declarations declarations);
}
