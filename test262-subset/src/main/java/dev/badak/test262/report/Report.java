package dev.badak.test262.report;

import static java.util.Objects.requireNonNullElse;

import dev.badak.runtime.option.JitMode;
import dev.badak.test262.run.Result;
import dev.badak.test262.suite.Suite;
import dev.badak.test262.suite.TestFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A finished run.
 *
 * @param suiteSize how many tests the whole suite has
 */
public record Report(
    Suite suite,
    int suiteSize,
    JitMode mode,
    KnownFailures known,
    List<Result> results,
    double seconds) {
  /** How many of a group of tests passed. */
  public record Score(int passed, int total) {
    Score plus(Score other) {
      return new Score(passed + other.passed, total + other.total);
    }

    /** Rounded down, so that only a full score reads as 100%. */
    public String percentage() {
      return String.format(
          Locale.ROOT, "%.2f%%", Math.floorDiv(passed * 10_000L, Math.max(total, 1)) / 100.0);
    }

    @Override
    public String toString() {
      return passed + " of " + total + " (" + percentage() + ")";
    }
  }

  public Verdict verdict(Result result) {
    if (known.reason(result.test().path()) != null) {
      return result.passed() ? Verdict.UNEXPECTED_PASS : Verdict.KNOWN_FAILURE;
    } else if (result.passed()) {
      return Verdict.PASS;
    }
    return suite.isInScope(result.test()) ? Verdict.NEW_FAILURE : Verdict.OUT_OF_SCOPE;
  }

  /** The results that fail the run. */
  public List<Result> surprises() {
    return results.stream().filter(result -> verdict(result).failsTheRun()).toList();
  }

  public int count(Verdict verdict) {
    return (int) results.stream().filter(result -> verdict(result) == verdict).count();
  }

  /** What happened to a test that did not simply pass. */
  public String explain(Result result) {
    return requireNonNullElse(
        result.failure(),
        "passes, but is listed as a known failure: " + known.reason(result.test().path()));
  }

  public Score score() {
    return new Score((int) results.stream().filter(Result::passed).count(), results.size());
  }

  public Map<String, Score> byPart() {
    return grouped(test -> List.of(test.part()));
  }

  public Map<String, Score> byFolder() {
    return grouped(test -> List.of(test.folder()));
  }

  public Map<String, Score> byFeature() {
    return grouped(test -> test.metadata().features());
  }

  /** Of the tests' own functions and top-level bodies that ran, those that were compiled. */
  public Score compiledShare() {
    int compiled = results.stream().mapToInt(result -> result.tiering().compiled()).sum();
    int interpreted =
        results.stream().mapToInt(result -> result.tiering().interpreted().size()).sum();
    return new Score(compiled, compiled + interpreted);
  }

  private Map<String, Score> grouped(Function<TestFile, List<String>> groups) {
    Map<String, Score> scores = new TreeMap<>();
    for (Result result : results) {
      for (String group : groups.apply(result.test())) {
        scores.merge(group, new Score(result.passed() ? 1 : 0, 1), Score::plus);
      }
    }
    return scores;
  }
}
