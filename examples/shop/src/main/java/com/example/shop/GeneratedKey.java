package com.example.shop;

/** Receives the key of an inserted row, which MyBatis cannot write into a record. */
public final class GeneratedKey {
  private long value;

  public long getValue() {
    return value;
  }

  public void setValue(long value) {
    this.value = value;
  }
}
