package dev.badak.test262.suite;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Which tests of a suite to run. An empty list leaves the choice open.
 *
 * @param filters a test's path must contain one of them
 * @param features a test must have one of them
 * @param only if given, the paths to choose from
 * @param everything whether tests that are out of scope run too
 * @param sample the share of the chosen tests to keep, drawn by {@code seed}
 */
public record Selection(
    List<String> filters,
    List<String> features,
    @Nullable Set<String> only,
    boolean everything,
    double sample,
    long seed) {

  public List<TestFile> from(Suite suite, List<String> paths) {
    return paths.parallelStream()
        .filter(this::accepts)
        .map(suite::read)
        .filter(test -> everything || suite.isInScope(test))
        .filter(
            test ->
                features.isEmpty() || !Collections.disjoint(features, test.metadata().features()))
        .toList();
  }

  private boolean accepts(String path) {
    return (everything || !Suite.isExcluded(path))
        && (filters.isEmpty() || filters.stream().anyMatch(path::contains))
        && (only == null || only.contains(path))
        && isDrawn(path);
  }

  /** Each path is drawn by itself, so that a filter does not change what a seed picks. */
  private boolean isDrawn(String path) {
    return new SplittableRandom((seed << 32) ^ path.hashCode()).nextDouble() < sample;
  }
}
