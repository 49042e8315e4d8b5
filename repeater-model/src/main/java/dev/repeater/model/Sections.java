package dev.repeater.model;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import org.jspecify.annotations.Nullable;

/**
 * The envelope of a recording or an outcome: a letter, a version, and numbered sections. A reader
 * skips the sections that it does not know, so adding one needs no new version.
 */
final class Sections {
  static final int HEAD = 1;
  static final int ENTRY = 2;
  static final int CALLS = 3;
  static final int DRAWS = 4;
  static final int PROBLEM = 5;

  private static final int VERSION = 1;

  private final @Nullable Input[] known = new Input[PROBLEM + 1];
  private final String what;

  Sections(Input in, char letter, String what) {
    this.what = what;
    if (in.read() != letter) {
      throw new FormatException("these bytes are no " + what);
    }
    int version = in.read();
    if (version != VERSION) {
      throw new FormatException(
          String.format(
              "this %s has format version %d and this release reads version %d; upgrade Repeater",
              what, version, VERSION));
    }
    while (in.hasMore()) {
      int number = in.read();
      Input section = in.frame();
      if (number < known.length) {
        known[number] = section;
      }
    }
  }

  static void start(Output out, char letter) {
    out.write(letter).write(VERSION);
  }

  /** Starts a section, which {@link Output#endFrame} ends. */
  static int begin(Output out, int number) {
    return out.write(number).beginFrame();
  }

  @Nullable Input optional(int number) {
    return known[number];
  }

  Input required(int number) {
    Input section = known[number];
    if (section == null) {
      throw new FormatException("this " + what + " lacks section " + number);
    }
    return section;
  }
}
