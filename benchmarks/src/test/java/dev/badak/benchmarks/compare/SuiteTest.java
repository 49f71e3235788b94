package dev.badak.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.compare.Outcome.Failure;
import dev.badak.benchmarks.compare.Outcome.Figures;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SuiteTest {
  private static final String CONFIGURATION =
      """
      benchmark_suites:
          steady:
              benchmarks: &SHARED
                  - Long:
                      extra_args: 12000

                  - Short:
                      extra_args: 7
          test:
              benchmarks: &SMALL
                  - Long:
                      extra_args: 1
      """;

  private final Installer installer = Installer.forThisCheckout();

  private Suite areWeFastYet(Path checkout, String configuration) throws IOException {
    Files.createFile(
        Files.createDirectories(checkout.resolve("benchmarks/JavaScript")).resolve("harness.js"));
    Files.writeString(checkout.resolve("rebench.conf"), configuration);
    return new AreWeFastYet(installer, 2, checkout);
  }

  @Test
  void octaneLeavesOutLatencyScores() {
    assertThat(
            new Octane(installer).read("score SplayLatency 9\nscore Splay 12.5\n", Duration.ZERO))
        .isEqualTo(new Figures(List.of(12.5)));
  }

  @Test
  void aFailedCheckVoidsOctanesScore() {
    Suite octane = new Octane(installer);
    assertThat(octane.read("score A 1\nerror A Error: wrong sum\n", Duration.ZERO))
        .isEqualTo(new Failure("Error: wrong sum"));
    assertThat(octane.read("score A NaN\n", Duration.ZERO))
        .isEqualTo(new Failure("printed no score"));
  }

  @Test
  void sizesComeFromTheFirstListOfTheConfiguration(@TempDir Path checkout) throws IOException {
    Suite suite = areWeFastYet(checkout, CONFIGURATION);
    assertThat(suite.programs()).containsExactly("Long", "Short");
    assertThat(suite.arguments("Long")).endsWith("Long", "2", "12000");
  }

  @Test
  void aConfigurationWithoutSizesIsRefused(@TempDir Path checkout) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> areWeFastYet(checkout, "executors:\n"))
        .withMessageContaining("lists no benchmarks");
  }

  @Test
  void microsecondsBecomeMillisecondsAndTheAverageIsNoIteration(@TempDir Path checkout)
      throws IOException {
    String output =
        """
        Long: iterations=1 runtime: 2500us
        Long: iterations=1 runtime: 500us
        Long: iterations=2 average: 1500us total: 3000us
        """;
    assertThat(areWeFastYet(checkout, CONFIGURATION).read(output, Duration.ZERO))
        .isEqualTo(new Figures(List.of(2.5, 0.5)));
  }

  @Test
  void aProgramThatStopsEarlyHasFailed() {
    assertThat(new Modern(installer, 2).read("async: 3.5 ms\n", Duration.ZERO))
        .isEqualTo(new Failure("timed 1 of 2 iterations"));
  }

  @Test
  void anEngineWithoutNodesApiIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Modern(installer, 2).launcher(Contender.RHINO))
        .withMessageContaining("rhino lacks Node's API");
  }

  @Test
  void aRealProgramIsJudgedByItsMedianTimeAndSize() {
    Suite suite = new RealPrograms(installer, RealPrograms.TUNED);
    assertThat(
            Outcome.median(
                List.of(
                    suite.read("peak resident size: 2048 KB", Duration.ofMillis(30)),
                    suite.read("peak resident size: 1024 KB", Duration.ofMillis(20)),
                    suite.read("peak resident size: 3072 KB", Duration.ofMillis(10)))))
        .isEqualTo(new Figures(List.of(20.0, 2.0)));
  }

  @Test
  void builtInsAreNamedByFamilyAndCase() throws IOException {
    Suite suite = new BuiltIns(installer, 5);
    assertThat(suite.programs()).contains("arrays:queue", "objects:for in");
    assertThat(suite.arguments("objects:for in")).endsWith("objects", "100", "^for in$");
    assertThat(suite.read("for in: 0.5 2.0 30.0 us\n", Duration.ZERO))
        .isEqualTo(new Figures(List.of(0.5, 2.0, 30.0)));
  }
}
