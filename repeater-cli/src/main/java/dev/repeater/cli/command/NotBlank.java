package dev.repeater.cli.command;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Refuses what an unset shell variable leaves, which would otherwise select everything. */
public final class NotBlank implements ITypeConverter<String> {
  @Override
  public String convert(String value) {
    if (value.isBlank()) {
      throw new TypeConversionException("it is empty");
    }
    return value.strip();
  }
}
