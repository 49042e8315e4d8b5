package dev.repeater.storage.metadata;

import java.time.Instant;

/** A service whose traffic is recorded. */
public record App(String name, Instant createdAt) {}
