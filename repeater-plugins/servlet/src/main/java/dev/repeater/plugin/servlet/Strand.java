package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Task;
import org.jspecify.annotations.Nullable;

/** Where one thread stands in its container. */
final class Strand {
  /** Made for the thread's first request in a recording JVM. */
  @Nullable Entrance entrance;

  /** Whether the running dispatch is a request's first, and its route is to be reported. */
  boolean arrived;

  /** Whether the request went to a servlet or a handler of static files. */
  boolean file;

  boolean reachedServlet;
  boolean routeKnown;

  /** How far Jersey has matched the request. */
  JerseyHook.@Nullable Template matching;

  /** The template of the method that Jersey or Spring has chosen. */
  @Nullable String template;

  void arrive(boolean awaited) {
    arrived = awaited;
    reachedServlet = false;
    routeKnown = false;
    file = false;
    matching = null;
    template = null;
  }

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
