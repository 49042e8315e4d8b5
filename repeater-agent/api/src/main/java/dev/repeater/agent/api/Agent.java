package dev.repeater.agent.api;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Member;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The running agent, as hooks see it. */
public interface Agent {
  /**
   * Returns whether this JVM was started to replay. It then records nothing, and otherwise never
   * mocks.
   */
  boolean replaying();

  /**
   * Counts an entry call and, if it is sampled, opens its session.
   *
   * @param endpoint what sampling counts by, such as a topic's or a method's name
   * @return the session's first task, not yet on any thread; the caller must end it
   */
  @Nullable Task sample(String kind, String codec, String endpoint);

  /** Returns a way in for one thread's calls that go by a path. A replaying JVM has none. */
  @Nullable Entrance entrance(String kind, String codec);

  /** Opens the session of the attempt that a {@link Driver} was given this ticket for, once. */
  @Nullable Task claim(String ticket);

  /** Says that entry calls of this kind can be replayed from now on. */
  void drive(String kind, Driver driver);

  /**
   * Returns a task for work that a replayed call starts but that is no part of it, such as periodic
   * work. No sub-call of it is answered or reported. A recording JVM has none.
   */
  @Nullable Task fence();

  Guard guard();

  /** Returns whether the agent came into a JVM that was running, and so did not see it start. */
  boolean attachedLate();

  /** Makes a member accessible, even one of the JDK's, without opening it to the application. */
  <M extends AccessibleObject & Member> void open(M member);

  /** Returns the task on this thread. */
  @Nullable Task task();

  /** Puts a task, or none, on this thread, and returns the one to put back afterwards. */
  @Nullable Task enter(@Nullable Task task);

  /** Returns the value of an option that a plugin reads, checked already, if it was given. */
  @Nullable String option(String name);

  /**
   * Returns a cell that holds a value until the agent leaves the JVM. Whatever is hung on a class
   * or an object of the application or the JDK, as by a {@link ClassValue}, goes in one, unless it
   * is made of the JDK's types alone. For threads there is {@link PerThread}.
   */
  <T> AtomicReference<@Nullable T> hold(T value);

  /** Prints one line, once for each text. It must hold no recorded value. */
  void warn(String line);
}
