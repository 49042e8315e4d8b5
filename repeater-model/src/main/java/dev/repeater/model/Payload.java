package dev.repeater.model;

import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueReader;
import dev.repeater.model.value.ValueWriter;
import org.jspecify.annotations.Nullable;

/** The data of one side of a call: a tree in binary form, and the codec that gives it meaning. */
public final class Payload {
  /** A tree that is shown and compared as it is. */
  public static final String TREE = "tree";

  /** An HTTP request or response, with its body as bytes. */
  public static final String HTTP = "http";

  /** The values bound to a SQL statement, or what the statement gave back. */
  public static final String SQL = "sql";

  /** A file's path and what was written to it, as bytes, or the state that it was found in. */
  public static final String FILE = "file";

  private final String codec;
  private final byte[] bytes;
  private final int length;

  /** Keeps {@code bytes}, of which the first {@code length} count and must not change. */
  public Payload(String codec, byte[] bytes, int length) {
    this.codec = codec;
    this.bytes = bytes;
    this.length = length;
  }

  /** Takes over what {@code writer} holds. */
  public static Payload of(String codec, ValueWriter writer) {
    return new Payload(codec, writer.output().array(), writer.output().size());
  }

  public static Payload of(String codec, Value tree) {
    return of(codec, new ValueWriter(new Output()).value(tree));
  }

  public String codec() {
    return codec;
  }

  public int size() {
    return length;
  }

  /** Reads the tree as it was captured, anew on each call. Bodies in it are still bytes. */
  public Value tree() {
    return length == 0 ? Value.NULL : ValueReader.read(new Input(bytes, 0, length));
  }

  void writeTo(Output out) {
    out.text(codec).block(bytes, 0, length);
  }

  static Payload readFrom(Input in) {
    String codec = in.text();
    byte[] bytes = in.block();
    return new Payload(codec, bytes, bytes.length);
  }

  /** Payloads are equal when their bytes are. Unequal ones may still hold equal trees. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Payload)) {
      return false;
    }
    Payload that = (Payload) other;
    if (length != that.length || !codec.equals(that.codec)) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[i] != that.bytes[i]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = codec.hashCode();
    for (int i = 0; i < length; i++) {
      hash = 31 * hash + bytes[i];
    }
    return hash;
  }
}
