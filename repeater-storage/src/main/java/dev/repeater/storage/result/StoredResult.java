package dev.repeater.storage.result;

import dev.repeater.storage.seal.Sealed;

/** A result's summary, with its outcome and findings sealed. */
public record StoredResult(ResultSummary summary, Sealed sealed) {}
