package dev.repeater.cli.jvm;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A JVM that can be attached to. Its arguments are left out, since they may hold secrets.
 *
 * @param started with the id, this tells it from a later process that gets the same id
 * @param main the main class, or the jar as the command line names it
 * @param attached whether the agent is in it, or null where only attaching would tell
 */
public record LocalJvm(
    long pid, Instant started, String user, String main, @Nullable Boolean attached) {}
