package dev.repeater.model.settings;

/** A setting that is not understood. The message quotes it and says how to write it. */
public final class SettingException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  SettingException(String message) {
    super(message);
  }
}
