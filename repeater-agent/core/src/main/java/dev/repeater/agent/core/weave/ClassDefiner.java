package dev.repeater.agent.core.weave;

/** Defines a class beside the bridge, where all woven code sees it. */
public interface ClassDefiner {
  void define(String binaryName, byte[] bytes);
}
