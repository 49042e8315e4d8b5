package dev.repeater.record.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some recordings, the newest first.
 *
 * @param total how many there are on all pages
 * @param next what to pass as {@code after} for the next page; absent on the last
 */
public record RecordingPage(long total, List<RecordingItem> items, @Nullable String next) {}
