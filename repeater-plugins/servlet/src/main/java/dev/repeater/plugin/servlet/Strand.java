package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Task;
import org.jspecify.annotations.Nullable;

/** Where one thread stands in its container. */
final class Strand {
  final Endpoints endpoints = new Endpoints();

  /** Whether a filter or a servlet is running. */
  boolean dispatching;

  /** The exchange of the running dispatch, if it is sampled. */
  @Nullable Exchange current;

  /** The task that the thread had before the dispatch. */
  @Nullable Task displaced;

  /** Whether {@link PassHook} will say when the container is done with this request. */
  boolean inPass;

  /** An exchange that failed, and for which the container may still dispatch an error page. */
  @Nullable Exchange parked;

  /** The exchange whose reader the container is building. */
  @Nullable Exchange openingReader;

  void finishParked() {
    Exchange exchange = parked;
    if (exchange != null) {
      parked = null;
      exchange.finish();
    }
  }
}
