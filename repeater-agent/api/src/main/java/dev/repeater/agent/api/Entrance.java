package dev.repeater.agent.api;

import org.jspecify.annotations.Nullable;

/**
 * Samples the entry calls of one thread that are addressed by a method and a path, one at a time.
 * Their route is known only once they are served, so each arrival is followed by {@link #routed} or
 * {@link #unrouted}, sampled or not, and before its task ends. A call of a known route that is not
 * sampled allocates nothing.
 */
public interface Entrance {
  /**
   * Counts an entry call and, if it may be wanted, opens its session.
   *
   * @param context the part of the path that chooses the application, or ""
   * @param path as it was sent, with the context and without the query
   * @return the session's first task, not yet on any thread; the caller must end it
   */
  @Nullable Task arrive(String method, String context, String path);

  /** Returns false if the call's route makes no difference, so that it need not be looked up. */
  boolean awaitsRoute();

  /**
   * Says which route took the call.
   *
   * @param prefix what stands between the context and the template, or ""
   * @param template such as {@code /orders/{id}}
   */
  void routed(String prefix, String template);

  /**
   * Says that the call had no route that is known by a template.
   *
   * @param file whether a server of static files answered it
   */
  void unrouted(int status, boolean file);
}
