package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.bridge.Frame;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The agent's end of the bridge: it numbers the sites, and starts an execution for each visit. */
public final class Dispatcher extends Bridge {
  private final Agent agent;
  private final Set<String> failedHooks = ConcurrentHashMap.newKeySet();
  private volatile Site[] sites = new Site[1024];

  /** Lower numbers are those of an earlier agent, whose code may still be on a stack. */
  private final int firstSite = Bridge.newSite();

  public Dispatcher(Agent agent) {
    this.agent = agent;
    // Loaded now, since loading a class may itself run a woven method.
    new Execution(this, ThreadState.current()).proceed();
  }

  /** Returns the number by which woven code names the site. */
  public synchronized int register(Site site) {
    int number = Bridge.newSite();
    int index = number - firstSite;
    Site[] grown = index < sites.length ? sites : Arrays.copyOf(sites, index * 2);
    grown[index] = site;
    sites = grown;
    return number;
  }

  @Override
  protected @Nullable Frame enter(int site) {
    ThreadState thread = ThreadState.current();
    return thread.quiet ? null : start(thread, site);
  }

  @Override
  protected @Nullable Frame enterInTask(int site) {
    ThreadState thread = ThreadState.current();
    return thread.quiet || !thread.inUnownedTask() ? null : start(thread, site);
  }

  private @Nullable Frame start(ThreadState thread, int number) {
    Site[] known = sites;
    int index = number - firstSite;
    Site site = index > 0 && index < known.length ? known[index] : null;
    if (site == null) {
      return null;
    }
    Execution execution = thread.scratch.spare;
    if (execution == null || execution.dispatcher != this) {
      execution = new Execution(this, thread);
    }
    return execution.start(site);
  }

  boolean replaying() {
    return agent.replaying();
  }

  /** Reports a hook's failure without its message, which may hold a recorded value. */
  void failed(HookSource source, String hook, Throwable failure, @Nullable Task task) {
    try {
      if (failedHooks.add(hook)) {
        agent.warn(hook + " threw " + failure.getClass().getName() + place(failure));
      }
      // Not the plugin's fault: a full stack or heap, or the aftermath of a dropped recording.
      boolean counts =
          !(failure instanceof VirtualMachineError) && (task == null || task.session().capturing());
      if (task != null) {
        task.session().drop("plugin-error");
      }
      if (counts && !replaying()) {
        source.failed();
      }
    } catch (RuntimeException | VirtualMachineError ignored) {
      // The stack or the heap that failed the hook has failed the report too. The host goes on.
    }
  }

  /** Returns the top frame, but for a value that was refused, the frame that offered it. */
  private static String place(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      String type = frame.getClassName();
      if (!type.equals(ValueType.class.getName()) && !type.equals(Execution.class.getName())) {
        return " at " + frame;
      }
    }
    return "";
  }
}
