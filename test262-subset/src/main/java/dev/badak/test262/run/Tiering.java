package dev.badak.test262.run;

import java.util.List;
import java.util.stream.Stream;

/**
 * What became of a test's own functions and top-level bodies. In the eager mode the compiler is
 * asked about each before it first runs, so these are all that ran.
 *
 * @param interpreted those that the compiler declined, each with its reason, apart from those that
 *     use {@code with} or direct {@code eval}
 */
public record Tiering(int compiled, List<String> interpreted) {
  public static final Tiering NONE = new Tiering(0, List.of());

  public Tiering plus(Tiering other) {
    return new Tiering(
        compiled + other.compiled,
        Stream.concat(interpreted.stream(), other.interpreted.stream()).toList());
  }
}
