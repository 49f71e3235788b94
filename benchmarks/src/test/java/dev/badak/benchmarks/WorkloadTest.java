package dev.badak.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import org.junit.jupiter.api.Test;

final class WorkloadTest {
  /** What Node 26 computes. */
  private static final double CHECKSUM = 121034.4759772939;

  @Test
  void theInterpreterComputesTheChecksum() throws IOException {
    try (Workload workload = new Workload("off")) {
      assertThat(workload.run()).isEqualTo(CHECKSUM);
      workload.requireTier(Workload.INTERPRETED);
    }
  }

  @Test
  void compiledCodeComputesItToo() throws IOException {
    try (Workload workload = new Workload("auto")) {
      workload.runUntilCompiled();
      assertThat(workload.run()).isEqualTo(CHECKSUM);
      workload.requireTier(Workload.COMPILED);
    }
  }

  @Test
  void theWrongTierFailsTheBenchmark() throws IOException {
    try (Workload workload = new Workload("off")) {
      assertThatIllegalStateException()
          .isThrownBy(() -> workload.requireTier(Workload.COMPILED))
          .withMessage("The workload should be compiled but is interpreted");
    }
  }
}
