package dev.repeater.console.api;

import java.util.List;

/** A list inside an object, so that an answer can gain fields. */
public record Items<T>(List<T> items) {}
