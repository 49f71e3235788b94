package dev.badak.test262.suite;

import java.nio.file.Path;

/**
 * One test. Its text is read again when it runs, so that a whole suite is never in memory.
 *
 * @param path its name within the suite, with forward slashes
 */
public record TestFile(String path, Path file, Metadata metadata) {
  /** The first two folders of the path, such as {@code built-ins/Array}. */
  public String folder() {
    int first = path.indexOf('/');
    int second = path.indexOf('/', first + 1);
    return first < 0 ? "." : path.substring(0, second < 0 ? first : second);
  }
}
