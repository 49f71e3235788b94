package dev.badak.benchmarks.command;

import java.util.Arrays;
import java.util.List;

/** Reads values from a command line. A bad one throws {@link IllegalArgumentException}. */
public final class Arguments {
  private Arguments() {}

  /** An option up to and including its {@code =}, or the whole of any other argument. */
  public static String key(String argument) {
    int sign = argument.indexOf('=');
    return sign < 0 ? argument : argument.substring(0, sign + 1);
  }

  public static String value(String argument) {
    return argument.substring(argument.indexOf('=') + 1);
  }

  /** The value of an option that takes a positive whole number of {@code units}. */
  public static int count(String argument, String units) {
    if (!value(argument).matches("[1-9]\\d{0,5}")) {
      throw new IllegalArgumentException(argument + " is not a number of " + units);
    }
    return Integer.parseInt(value(argument));
  }

  /** An argument that no option has claimed. */
  public static String operand(String argument) {
    if (argument.startsWith("-")) {
      throw new IllegalArgumentException("unknown option " + argument + "; try --help");
    }
    return argument;
  }

  public static <T> T named(String what, String name, List<T> choices) {
    for (T choice : choices) {
      if (String.valueOf(choice).equals(name)) {
        return choice;
      }
    }
    throw new IllegalArgumentException(
        "unknown %s '%s'; choose from %s".formatted(what, name, names(choices)));
  }

  /** The choices that an option's value names, with commas between them. */
  public static <T> List<T> allNamed(String what, String argument, List<T> choices) {
    return Arrays.stream(value(argument).split(",", -1))
        .map(name -> named(what, name, choices))
        .distinct()
        .toList();
  }

  public static String names(List<?> choices) {
    return String.join(" ", choices.stream().map(String::valueOf).toList());
  }
}
