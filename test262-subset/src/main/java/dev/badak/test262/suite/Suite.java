package dev.badak.test262.suite;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder of tests with its harness: the included suite, or a checkout of Ecma's.
 *
 * @param proposals the features that are not part of the language yet, apart from Intl's
 */
public record Suite(boolean included, Path tests, Path harness, Set<String> proposals) {
  private static final String END_OF_PROPOSALS = "## Standard language features";
  private static final Set<String> OUT_OF_SCOPE = Set.of("tail-call-optimization");

  /** The included suite, given the folder of the runner's module. */
  public static Suite included(Path home) {
    return new Suite(true, home.resolve("suite"), home.resolve("harness"), Set.of());
  }

  public static Suite checkout(Path root) throws IOException {
    Path features = root.resolve("features.txt");
    if (!Files.isRegularFile(features)) {
      throw new IllegalArgumentException(
          root + " is no checkout of test262: it has no features.txt");
    }
    Set<String> proposals = new HashSet<>();
    for (String line : Files.readAllLines(features)) {
      if (line.startsWith(END_OF_PROPOSALS)) {
        break;
      }
      if (!line.startsWith("Intl.")) {
        proposals.add(line.replaceFirst("#.*", "").strip());
      }
    }
    return new Suite(false, root.resolve("test"), root.resolve("harness"), proposals);
  }

  /** The name of its list of known failures. */
  public String name() {
    return included ? "included" : "test262";
  }

  /** The paths of all tests, in order. */
  public List<String> paths() throws IOException {
    try (Stream<Path> files = Files.walk(tests)) {
      return files
          .map(file -> tests.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(path -> path.endsWith(".js") && !path.contains("_FIXTURE"))
          .sorted()
          .toList();
    }
  }

  public TestFile read(String path) {
    Path file = tests.resolve(path);
    try {
      return new TestFile(path, file, Metadata.parse(Files.readString(file)));
    } catch (IOException | IllegalArgumentException problem) {
      throw new IllegalArgumentException("cannot read " + file + ": " + problem, problem);
    }
  }

  /** Whether the path alone puts a test out of scope. */
  public static boolean isExcluded(String path) {
    return path.startsWith("staging/");
  }

  /** In scope are ECMA-262 and ECMA-402, without tail calls and proposals. */
  public boolean isInScope(TestFile test) {
    List<String> features = test.metadata().features();
    return !isExcluded(test.path())
        && Collections.disjoint(OUT_OF_SCOPE, features)
        && Collections.disjoint(proposals, features);
  }
}
