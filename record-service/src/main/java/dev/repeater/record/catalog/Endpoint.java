package dev.repeater.record.catalog;

/** An endpoint, and how many recordings of it are stored. */
public record Endpoint(String endpoint, long recordings) {}
