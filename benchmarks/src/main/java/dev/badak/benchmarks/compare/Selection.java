package dev.badak.benchmarks.compare;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the command line asks for. */
record Selection(List<Contender> contenders, List<OctaneProgram> programs, Duration limit) {
  private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(75);

  static String usage() {
    return """
    Usage: benchmarks/compare [--engines=NAME,...] [--limit=SECONDS] [PROGRAM...]
    Runs each program of Octane 9 on each engine, in a fresh process.
      engines   %s
      programs  %s
      limit     the time allowed for one run (default %d)
    """
        .formatted(
            names(Contender.values()), names(OctaneProgram.values()), DEFAULT_LIMIT.toSeconds());
  }

  /** Throws {@link IllegalArgumentException}, with a message for the user, at a bad argument. */
  static Selection parse(List<String> arguments) {
    List<Contender> contenders = List.of(Contender.values());
    List<OctaneProgram> programs = new ArrayList<>();
    Duration limit = DEFAULT_LIMIT;
    for (String argument : arguments) {
      String value = argument.substring(argument.indexOf('=') + 1);
      if (argument.startsWith("--engines=")) {
        contenders =
            Arrays.stream(value.split(",", -1))
                .map(name -> named("engine", name, Contender.values()))
                .distinct()
                .toList();
      } else if (argument.startsWith("--limit=")) {
        if (!value.matches("[1-9]\\d{0,5}")) {
          throw new IllegalArgumentException("--limit takes a number of seconds, not " + value);
        }
        limit = Duration.ofSeconds(Integer.parseInt(value));
      } else if (argument.startsWith("-")) {
        throw new IllegalArgumentException("unknown option " + argument + "; try --help");
      } else {
        programs.add(named("program", argument, OctaneProgram.values()));
      }
    }
    return new Selection(
        contenders, programs.isEmpty() ? List.of(OctaneProgram.values()) : programs, limit);
  }

  private static <T> T named(String what, String name, T[] choices) {
    for (T choice : choices) {
      if (String.valueOf(choice).equals(name)) {
        return choice;
      }
    }
    throw new IllegalArgumentException(
        "unknown %s '%s'; choose from %s".formatted(what, name, names(choices)));
  }

  private static String names(Object[] choices) {
    return String.join(" ", Arrays.stream(choices).map(Object::toString).toList());
  }
}
