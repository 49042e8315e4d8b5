package dev.repeater.model.value;

/** The byte that leads each node of a tree's binary form. These numbers are stored. */
final class Tag {
  static final int END = 0;
  static final int NULL = 1;
  static final int FALSE = 2;
  static final int TRUE = 3;
  static final int INTEGER = 4;
  static final int REAL = 5;
  static final int DECIMAL = 6;
  static final int BIG_DECIMAL = 7;
  static final int TEXT = 8;
  static final int BYTES = 9;
  static final int LIST = 10;
  static final int OBJECT = 11;
  static final int FIELD = 12;
  static final int TYPED = 13;

  private Tag() {}
}
