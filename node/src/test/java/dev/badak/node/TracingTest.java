package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The tracing flags, on a program whose {@code outer} inlines {@code inner} and deoptimises. */
class TracingTest {
  private static final String PROGRAM =
      """
      function inner(o) { return o.x + 1; }
      function outer(o) { return inner(o); }
      outer({ x: 1 }); outer({ x: 1 }); %OptimizeFunctionOnNextCall(outer); outer({ x: 1 });
      outer({ y: 0, x: 1 });
      """;

  private static String traced(String flag) {
    Run run = Run.badak("--allow-natives-syntax", flag, "-e", PROGRAM);
    assertThat(run.status()).isZero();
    return run.out() + run.err();
  }

  @Test
  void traceOptNamesWhatWasInlined() {
    assertThat(traced("--trace-opt"))
        .containsPattern(
            "\\[opt] outer \\(.*:2:\\d+\\).*requested.*\n +inlines inner \\(.*:1:\\d+\\)");
  }

  @Test
  void traceDeoptGivesTheReasonAndEveryFrame() {
    assertThat(traced("--trace-deopt"))
        .containsPattern(
            "\\[deopt] inner \\(.*:1:30\\): wrong shape\n +inlined in outer \\(.*:2:28\\)");
  }

  @Test
  void traceIcFollowsACache() {
    assertThat(traced("--trace-ic"))
        .containsPattern("\\[ic] inner \\(.*:1:30\\): load x: uninitialized -> monomorphic")
        .containsPattern("\\[ic] inner \\(.*:1:30\\): load x: monomorphic -> polymorphic");
  }

  @Test
  void printIrShowsTheChecksOfInlinedFunctions() {
    assertThat(traced("--print-ir"))
        .contains("[ir] outer (", "inlines inner (", "; int overflow in inner (");
  }

  @Test
  void printBytecodeShowsTheGeneratedMethod() {
    assertThat(traced("--print-bytecode"))
        .contains("[bytecode] outer (", "inlines inner (", "call1(", "ARETURN");
  }
}
