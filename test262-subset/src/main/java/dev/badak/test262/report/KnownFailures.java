package dev.badak.test262.report;

import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.test262.suite.Suite;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The tests that are expected to fail. A line holds a path, then in brackets the JIT modes if it is
 * not all of them, then the reason.
 */
public final class KnownFailures {
  private static final Pattern LINE =
      Pattern.compile("(\\S+)\\s+(?:\\[([^\\]]+)\\]\\s+)?([^\\[\\s].*)");

  private final Map<String, String> reasons = new HashMap<>();

  public KnownFailures(List<String> lines, JitMode mode) {
    for (String line : lines) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      Matcher parts = LINE.matcher(line);
      if (!parts.matches()) {
        throw new IllegalArgumentException("a known failure needs a path and a reason: " + line);
      }
      if (parts.group(2) == null || modes(parts.group(2)).contains(mode)) {
        reasons.put(parts.group(1), parts.group(3));
      }
    }
  }

  /** Where the runner's module keeps the list for a suite. */
  public static Path fileFor(Path home, Suite suite) {
    return home.resolve("known-failures").resolve(suite.name() + ".txt");
  }

  public @Nullable String reason(String path) {
    return reasons.get(path);
  }

  private static List<JitMode> modes(String names) {
    return Arrays.stream(names.split(",", -1))
        .map(name -> Options.DEFAULTS.with(Option.JIT, name.strip()).jit())
        .toList();
  }
}
