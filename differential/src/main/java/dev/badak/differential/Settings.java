package dev.badak.differential;

import dev.badak.differential.execution.Mode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line. */
final class Settings {
  static final String USAGE =
      """
      Usage: differential/run [options]

        --seed N            the seed of the first program (1); the others follow it
        --count N           how many programs to test (1000)
        --node PATH         compare with this Node 26 too
        --modes LIST        what to compare with the interpreter (forced,stress,eager)
        --threads N         how many programs run at once (one for each processor)
        --max-mismatches N  stop after this many (10)
        --out DIRECTORY     where shrunk programs go (target/mismatches)
        --print             print the program of the seed, and test nothing
        --replay FILE       test this program alone
      """;

  long seed = 1;
  int count = 1000;
  List<Mode> modes = List.of(Mode.FORCED, Mode.STRESS, Mode.EAGER);
  int threads = Runtime.getRuntime().availableProcessors();
  int maxMismatches = 10;
  Path directory = Path.of("target", "mismatches");
  @Nullable String node;
  @Nullable Path replay;
  boolean print;
  boolean help;

  /** Throws an {@link IllegalArgumentException} with a message for the user. */
  Settings(List<String> arguments) {
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      switch (flag) {
        case "--seed" -> seed = number(flag, rest);
        case "--count" -> count = number(flag, rest);
        case "--modes" ->
            modes = Arrays.stream(value(flag, rest).split(",")).map(Settings::mode).toList();
        case "--threads" -> threads = number(flag, rest);
        case "--max-mismatches" -> maxMismatches = number(flag, rest);
        case "--out" -> directory = Path.of(value(flag, rest));
        case "--node" -> node = value(flag, rest);
        case "--replay" -> replay = Path.of(value(flag, rest));
        case "--print" -> print = true;
        case "--help" -> help = true;
        default -> throw new IllegalArgumentException("unknown option " + flag);
      }
    }
  }

  private static String value(String flag, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(flag + " needs a value");
    }
    return rest.next();
  }

  private static Mode mode(String name) {
    return Arrays.stream(Mode.values())
        .filter(mode -> mode.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("unknown mode '" + name + "'"));
  }

  private static int number(String flag, Iterator<String> rest) {
    String text = value(flag, rest);
    if (!text.matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException(flag + " needs a positive number, not '" + text + "'");
    }
    return Integer.parseInt(text);
  }
}
