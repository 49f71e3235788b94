package dev.badak.test262.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A test's front matter, as far as it decides how the test runs.
 *
 * @param negative the error that the test must end with, if any
 */
public record Metadata(
    List<String> flags, List<String> features, List<String> includes, @Nullable Negative negative) {
  /** {@code type} is the name of the error's constructor. */
  public record Negative(Phase phase, String type) {}

  /** The steps in which a test can fail. */
  public enum Phase {
    PARSE,
    RESOLUTION,
    RUNTIME
  }

  /**
   * Reads the part of YAML that front matter uses: keys at the margin, whose values run on over
   * indented lines.
   *
   * @throws IllegalArgumentException if {@code negative} is malformed
   */
  public static Metadata parse(String text) {
    int start = text.indexOf("/*---");
    int end = start < 0 ? -1 : text.indexOf("---*/", start + 5);
    Map<String, List<String>> words = new HashMap<>();
    List<String> current = null;
    for (String line : (end < 0 ? "" : text.substring(start + 5, end)).lines().toList()) {
      int from = 0;
      if (!line.isEmpty() && Character.isLetter(line.charAt(0))) {
        from = line.indexOf(':') + 1;
        current =
            switch (line.substring(0, from)) {
              case "flags:", "features:", "includes:", "negative:" ->
                  words.computeIfAbsent(line.substring(0, from - 1), key -> new ArrayList<>());
              default -> null;
            };
      }
      if (current != null) {
        addWords(line.substring(from), current);
      }
    }
    List<String> negative = words.get("negative");
    return new Metadata(
        words.getOrDefault("flags", List.of()),
        words.getOrDefault("features", List.of()),
        words.getOrDefault("includes", List.of()),
        negative == null
            ? null
            : new Negative(
                Phase.valueOf(after("phase", negative).toUpperCase(Locale.ROOT)),
                after("type", negative)));
  }

  public boolean has(String flag) {
    return flags.contains(flag);
  }

  /** Whether each run of the test is to be made strict. */
  public List<Boolean> strictness() {
    if (has("module") || has("raw") || has("noStrict")) {
      return List.of(false);
    }
    return has("onlyStrict") ? List.of(true) : List.of(false, true);
  }

  /** The harness files that run before the test, in order. */
  public List<String> prelude() {
    List<String> names = new ArrayList<>();
    if (!has("raw")) {
      names.add("assert.js");
      names.add("sta.js");
      if (has("async")) {
        names.add("doneprintHandle.js");
      }
      names.addAll(includes);
    }
    return names;
  }

  private static void addWords(String line, List<String> words) {
    StringTokenizer tokens = new StringTokenizer(line, " \t[],:'\"");
    while (tokens.hasMoreTokens()) {
      String word = tokens.nextToken();
      if (word.startsWith("#")) {
        return;
      } else if (!word.equals("-")) {
        words.add(word);
      }
    }
  }

  private static String after(String key, List<String> words) {
    int at = words.indexOf(key) + 1;
    if (at == 0 || at == words.size()) {
      throw new IllegalArgumentException("'negative' needs a " + key);
    }
    return words.get(at);
  }
}
