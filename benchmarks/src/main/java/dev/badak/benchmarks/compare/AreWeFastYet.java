package dev.badak.benchmarks.compare;

import static java.util.Objects.requireNonNull;

import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Are We Fast Yet, run unchanged from the user's checkout at the sizes that it configures. */
final class AreWeFastYet extends TimedSuite {
  /** The list that the suites of {@code rebench.conf} share: all that is indented under it. */
  private static final Pattern LIST =
      Pattern.compile("(?m)^( *)benchmarks: *&\\w+.*\\R((?:\\1 +.*\\R| *\\R)*)");

  private static final Pattern ENTRY = Pattern.compile("- (\\w+):\\s+extra_args: *(\\d+)");

  private final Path harness;
  private final Map<String, String> sizes = new LinkedHashMap<>();

  AreWeFastYet(Installer installer, int iterations, Path checkout) throws IOException {
    super(installer, iterations, "iterations=1 runtime: (\\d+)us$", 1000);
    harness = checkout.resolve("benchmarks/JavaScript/harness.js");
    Path configuration = checkout.resolve("rebench.conf");
    if (!Files.isRegularFile(harness) || !Files.isRegularFile(configuration)) {
      throw new IllegalArgumentException(checkout + " is not a checkout of Are We Fast Yet");
    }
    Matcher list = LIST.matcher(Files.readString(configuration));
    if (list.find()) {
      ENTRY
          .matcher(list.group(2))
          .results()
          .forEach(entry -> sizes.put(entry.group(1), entry.group(2)));
    }
    if (sizes.isEmpty()) {
      throw new IllegalArgumentException(configuration + " lists no benchmarks with sizes");
    }
  }

  @Override
  public List<String> programs() {
    return List.copyOf(sizes.keySet());
  }

  @Override
  public List<String> arguments(String program) {
    return List.of(
        harness.toString(),
        program,
        String.valueOf(iterations),
        requireNonNull(sizes.get(program)));
  }
}
