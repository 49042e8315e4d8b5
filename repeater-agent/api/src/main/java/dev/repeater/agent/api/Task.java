package dev.repeater.agent.api;

import dev.repeater.model.Effect;
import dev.repeater.model.value.Value;
import java.util.function.BooleanSupplier;

/** One strand of a session's work: the entry call's own, or one that it handed to an executor. */
public interface Task {
  Session session();

  /** Returns a name that is the same in every replay, whatever the threads' timing. */
  String path();

  /** Starts a sub-call. Sub-calls are kept in the order that they begin. */
  SubCall begin(String kind, String codec, String operation, Effect effect);

  /**
   * Labels the sub-calls that this task begins from now on, and returns the label to put back; ""
   * is none.
   */
  String label(String label);

  /**
   * Says whether this task creates a lazy singleton from now on, and returns what to set
   * afterwards.
   */
  boolean initialising(boolean initialising);

  /**
   * Returns whether this task, which must be the thread's, is known to initialise a class or a lazy
   * singleton. That is start-up: its calls are not judged, and its threads are not the session's.
   * Unlike {@link Guard#initialising} it seldom walks the stack, and may miss a class.
   */
  boolean initialising();

  /** Records a value taken from the clock or a source of randomness. A replay ignores this. */
  void drew(String source, String site, Value value);

  /** Returns a new task for work that this one hands on; once the session has closed, this one. */
  Task fork();

  /** Forks a task that is numbered apart, so that whether it exists renames none of the others. */
  Task forkAside();

  /**
   * Says that this task may be a service that the call happened to start, and so never end. If at
   * the deadline it is idle and has made no write, the session is whole without it and its reads.
   */
  void mayLinger(BooleanSupplier idle);

  /**
   * Ends the task; repeats do nothing. The session closes when all of its tasks have ended, or at
   * its deadline.
   */
  void end();
}
