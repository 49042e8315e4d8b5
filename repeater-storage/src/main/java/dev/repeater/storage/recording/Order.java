package dev.repeater.storage.recording;

/** The direction of a listing. Both follow the ids. */
public enum Order {
  RECORDED,
  NEWEST_FIRST
}
