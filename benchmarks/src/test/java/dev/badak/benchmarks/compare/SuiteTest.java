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
    assertThat(new Octane(installer).read("score SplayLatency 9\nscore Splay 12.5\n"))
        .isEqualTo(new Figures(List.of(12.5)));
  }

  @Test
  void aFailedCheckVoidsOctanesScore() {
    Suite octane = new Octane(installer);
    assertThat(octane.read("score A 1\nerror A Error: wrong sum\n"))
        .isEqualTo(new Failure("Error: wrong sum"));
    assertThat(octane.read("score A NaN\n")).isEqualTo(new Failure("printed no score"));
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
    assertThat(areWeFastYet(checkout, CONFIGURATION).read(output))
        .isEqualTo(new Figures(List.of(2.5, 0.5)));
  }

  @Test
  void aProgramThatStopsEarlyHasFailed() {
    assertThat(new Modern(installer, 2).read("async: 3.5 ms\n"))
        .isEqualTo(new Failure("timed 1 of 2 iterations"));
  }

  @Test
  void anEngineWithoutNodesApiIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Modern(installer, 2).launcher(Contender.RHINO))
        .withMessageContaining("rhino lacks Node's API");
  }
}
