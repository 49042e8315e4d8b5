package dev.repeater.console.app;

import java.time.Instant;

/** An app, with the numbers of its stored recordings and of its connected agents. */
public record AppView(String name, Instant createdAt, long recordings, int agents) {}
