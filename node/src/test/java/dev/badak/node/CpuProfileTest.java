package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CpuProfileTest {
  /** Only arithmetic runs in {@code inlined}, so nothing but the shadow stack can show it. */
  private static final String PROGRAM =
      """
      function inlined(x) { return Math.sin(x) * Math.cos(x) + Math.tan(x) / Math.exp(x % 7) - Math.log(x * x + x + 1) * Math.atan(x) + Math.cbrt(x - 3); }
      function compiled() { let sum = 0.5; for (let i = 0; i < 500; i++) sum += inlined(i); return sum; }
      function interpreted() { for (const end = Date.now() + 300; Date.now() < end;) compiled(); }
      %NeverOptimizeFunction(interpreted);
      compiled(); %OptimizeFunctionOnNextCall(compiled); compiled();
      setTimeout(interpreted, 100);
      """;

  /** Checks what DevTools relies on, and prints each stack that was sampled. */
  private static final String READER =
      """
      const { nodes, samples, timeDeltas, startTime, endTime } = JSON.parse(fs.readFileSync(process.argv[1]));
      const paths = new Map([[nodes[0].id, nodes[0].callFrame.functionName]]);
      for (const { id, children, hitCount } of nodes) {
        assert.equal(hitCount, samples.filter((sample) => sample === id).length);
        for (const child of children) {
          const { functionName, lineNumber } = nodes.find((node) => node.id === child).callFrame;
          paths.set(child, `${paths.get(id)} ${functionName}:${lineNumber}`);
        }
      }
      assert.equal(paths.size, nodes.length);
      assert.equal(samples.length, timeDeltas.length);
      assert(timeDeltas.every((delta) => delta >= 0));
      assert(timeDeltas.reduce((sum, delta) => sum + delta, startTime) <= endTime);
      new Set(samples).forEach((id) => console.log(paths.get(id)));
      """;

  @TempDir Path directory;

  private List<String> stacksIn(String file) {
    Run run = Run.in(directory, "-e", READER, file);
    assertThat(run.err()).isEmpty();
    return run.out().lines().toList();
  }

  @Test
  void seesBothTiersAndInlinedFunctions() {
    Run run =
        Run.in(
            directory,
            "--allow-natives-syntax",
            "--trace-opt",
            "--cpu-prof",
            "--cpu-prof-interval=500",
            "--cpu-prof-dir=a/b",
            "--cpu-prof-name=run.cpuprofile",
            "-e",
            PROGRAM);
    assertThat(run.err()).contains("inlines inlined");
    assertThat(stacksIn("a/b/run.cpuprofile"))
        .contains("(root) interpreted:2 compiled:1 inlined:0", "(root) (idle):-1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"process.chdir('..')", "process.exit(3)", "throw 1"})
  void isWrittenHoweverTheRunEnds(String program) throws IOException {
    Run.in(directory, "--cpu-prof", "-e", program);
    assertThat(names())
        .singleElement()
        .asString()
        .matches("CPU\\.\\d{8}\\.\\d{6}\\.\\d+\\.0\\.001\\.cpuprofile");
    assertThat(stacksIn(names().getFirst())).contains("(root) (program):-1");
  }

  @Test
  void eachWorkerHasItsOwn() throws IOException {
    String program = "new worker_threads.Worker('1', { eval: true })";
    Run.in(directory, "--cpu-prof", "--cpu-prof-name=p.json", "-e", program).printed("");
    assertThat(names()).containsExactlyInAnyOrder("p.json", "p.1.json");
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
