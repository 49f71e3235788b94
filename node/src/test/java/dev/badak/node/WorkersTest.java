package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Where workers differ from Node's. The programs named {@code worker-…} cover the rest. */
class WorkersTest {
  private static Run withWorker(String code) {
    return Run.badak("-e", "const { Worker } = worker_threads;" + code);
  }

  @Test
  void eachProgramNumbersItsOwnThreads() {
    for (int i = 0; i < 2; i++) {
      withWorker("console.log(new Worker('', { eval: true }).threadId)").printed("1\n");
    }
  }

  @Test
  void aHeapLimitIsNeitherIgnoredNorClaimed() {
    Run run =
        withWorker(
            """
            const resourceLimits = { maxOldGenerationSizeMb: 4 };
            const worker = new Worker('', { eval: true, resourceLimits });
            console.log(worker.resourceLimits.maxOldGenerationSizeMb > 4);
            """);
    assertThat(run.out()).isEqualTo("true\n");
    assertThat(run.err()).contains("cannot enforce resourceLimits.maxOldGenerationSizeMb");
  }

  @Test
  void theStackSizeHolds() {
    withWorker(
            """
            const code = `let depth = 0;
              try { (function down() { depth++; down(); })(); } catch {}
              worker_threads.parentPort.postMessage(depth);`;
            const depthWith = (stackSizeMb) => events.once(new Worker(code,
              { eval: true, execArgv: ['--jit=off'], resourceLimits: { stackSizeMb } }), 'message');
            Promise.all([depthWith(0.125), depthWith(4)])
              .then(([[small], [large]]) => console.log(large > 4 * small));
            """)
        .printed("true\n");
  }

  @Test
  void noWorkerOutlivesItsProgram() {
    withWorker(
            """
            new Worker('for (;;);', { eval: true }).on('online', () => process.exit());
            """)
        .printed("");
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("badak-worker") && isBusy(thread));
  }

  private static boolean isBusy(Thread thread) {
    try {
      return !thread.join(Duration.ofSeconds(10));
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void anErrorThatNothingHearsEndsTheProgram() {
    Run run = withWorker("new Worker('let a; let a;', { eval: true })");
    assertThat(run.err()).contains("[worker eval]:1", "let a; let a;", "SyntaxError");
    assertThat(run.status()).isEqualTo(1);
  }
}
