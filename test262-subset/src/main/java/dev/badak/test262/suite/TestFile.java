package dev.badak.test262.suite;

import java.nio.file.Path;

/**
 * One test. Its text is read again when it runs, so that a whole suite is never in memory.
 *
 * @param path its name within the suite, with forward slashes
 */
public record TestFile(String path, Path file, Metadata metadata) {
  /** Which of the three large parts of the suite it tests. */
  public String part() {
    if (path.startsWith("intl402/")) {
      return "ECMA-402 (Intl)";
    }
    return path.startsWith("built-ins/Temporal/") || metadata.features().contains("Temporal")
        ? "ECMA-262 Temporal"
        : "ECMA-262 core";
  }

  /** The first two folders of the path, such as {@code built-ins/Array}. */
  public String folder() {
    int first = path.indexOf('/');
    int second = path.indexOf('/', first + 1);
    return first < 0 ? "." : path.substring(0, second < 0 ? first : second);
  }
}
