package dev.repeater.cli.jvm;

import com.sun.tools.attach.VirtualMachine;
import com.sun.tools.attach.VirtualMachineDescriptor;
import dev.repeater.cli.terminal.Failure;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds this user's JVMs without touching any of them. */
public final class LocalJvms {
  private LocalJvms() {}

  /** Returns the JVMs that take an agent, but for this one, by process id. */
  public static List<LocalJvm> list() {
    if (ModuleLayer.boot().findModule("jdk.attach").isEmpty()) {
      throw new Failure("This Java cannot see other JVMs; run the command with a full JDK");
    }
    return VirtualMachine.list().stream()
        .flatMap(listed -> describe(listed).stream())
        .sorted(Comparator.comparingLong(LocalJvm::pid))
        .toList();
  }

  /**
   * Returns a listed JVM. Nothing else may be attached to: attaching starts with a SIGQUIT, which
   * ends most other programs.
   *
   * @throws Failure with the reason that the process is not listed
   */
  public static LocalJvm find(long pid) {
    return list().stream()
        .filter(jvm -> jvm.pid() == pid)
        .findFirst()
        .orElseThrow(() -> new Failure(whyUnlisted(pid)));
  }

  private static Optional<LocalJvm> describe(VirtualMachineDescriptor listed) {
    // A JVM that was killed stays in the JDK's list, under an id that may be another's by now.
    return ProcessHandle.of(Long.parseLong(listed.id()))
        .filter(process -> !process.equals(ProcessHandle.current()))
        .filter(process -> user(process).equals(user(ProcessHandle.current())))
        .filter(process -> new ProcessFacts(process).survivesAttaching())
        .map(
            process ->
                new LocalJvm(
                    process.pid(),
                    process.info().startInstant().orElse(Instant.EPOCH),
                    user(process),
                    main(listed.displayName(), arguments(process)),
                    new ProcessFacts(process).hasAgent()));
  }

  /** Cuts the program from its arguments, which the JVM has joined to it with spaces. */
  static String main(String command, List<String> arguments) {
    int flag = arguments.indexOf("-jar");
    if (flag >= 0 && flag + 1 < arguments.size()) {
      String jar = arguments.get(flag + 1);
      if ((command + ' ').startsWith(jar + ' ')) {
        return jar;
      }
    }
    return command.split(" ", 2)[0];
  }

  private static String whyUnlisted(long pid) {
    ProcessHandle process = pid > 0 ? ProcessHandle.of(pid).orElse(null) : null;
    if (process == null) {
      return "There is no process " + pid + "; 'repeater jvms' lists the JVMs";
    }
    String owner = user(process);
    if (!owner.equals(user(ProcessHandle.current()))) {
      return "Process %d belongs to another user%s; run the command as that user"
          .formatted(pid, owner.isEmpty() ? "" : ", " + owner);
    }
    if (!new ProcessFacts(process).isJvm()) {
      return "Process " + pid + " is not a JVM; 'repeater jvms' lists the JVMs";
    }
    String advice = "; restart it without that, or with -javaagent";
    if (arguments(process).contains("-XX:+DisableAttachMechanism")) {
      return "JVM " + pid + " has attaching disabled by -XX:+DisableAttachMechanism" + advice;
    }
    return "JVM %d is still starting, or is hidden by -XX:+DisableAttachMechanism, -XX:-UsePerfData"
            .formatted(pid)
        + " or -XX:+PerfDisableSharedMem"
        + advice;
  }

  private static String user(ProcessHandle process) {
    return process.info().user().orElse("");
  }

  private static List<String> arguments(ProcessHandle process) {
    return process.info().arguments().map(List::of).orElse(List.of());
  }
}
