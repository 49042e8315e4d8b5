package dev.repeater.agent.api;

import dev.repeater.model.Effect;
import org.jspecify.annotations.Nullable;

/** The one place that decides whether something that no plugin answered may really happen. */
public interface Guard {
  /** The kind of all traffic that is known only by its address. */
  String SOCKET = "socket";

  /** The kind of starting a program. */
  String PROCESS = "process";

  /**
   * Decides for the current thread. On false the hook must throw the library's own kind of
   * exception, and the guard has reported it with its call site.
   *
   * <ul>
   *   <li>A recording JVM allows everything, and notes what a recorded request reaches.
   *   <li>Inside a replayed call it is blocked, and the recording cannot pass.
   *   <li>While the application starts, which is until its first attempt, it is allowed and listed.
   *       So is a read while {@link #initialising}. A scheduled job is no part of the start.
   *   <li>Any other work may only read: a background thread's, a {@link Agent#fence fenced} task's,
   *       and that of an attempt whose outcome has been sent. The rest is blocked and counted.
   * </ul>
   *
   * @param kind such as {@code process}, {@code file} or {@code sql}
   * @param target what is gone for, with no recorded value in it
   */
  boolean allows(String kind, String target, Effect effect);

  /**
   * Decides likewise on traffic to a host, which always passes if the host is allowed.
   *
   * @param name as the application gave it, an IPv6 address in brackets
   * @param address what the name stands for, if that is known without a lookup
   * @param port negative if there is none
   */
  boolean allowsHost(String name, @Nullable String address, int port);

  /**
   * Counts as blocked what a replaying JVM never does, even while it starts, such as running a job.
   * It fails no recording.
   */
  void withheld(String kind, String target);

  /**
   * Returns whether start-up is over for this thread: for all, and for good, from the JVM's first
   * attempt, and for a scheduled job once the JVM is ready.
   */
  boolean guarding();

  /**
   * Lets this thread's traffic pass the guard while an allowed call runs, as a read needs its
   * driver's socket. Returns what to set afterwards.
   */
  boolean vouch(boolean vouched);

  /**
   * Returns whether this thread initialises a class or a lazy singleton, which a refusal would
   * break for good. It walks the stack.
   */
  boolean initialising();

  /** Hears that this thread needs a class whose initialiser has failed, perhaps for a refusal. */
  void unusable(String className);
}
