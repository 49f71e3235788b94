package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.interpreter.Interpreter;
import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.ShadowStack;
import dev.badak.runtime.option.JitMode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Read from its own thread, the profiler's stack is an error's, but for direct recursion. */
class ShadowStackTest {
  private static final String PROGRAM =
      """
      function leaf(i) { look(); if (i % 5 === 4) throw i; return i > 40 ? i + 0.5 : i; }
      function middle(i) { return leaf(i) + 1; }
      function guarded(i) { try { return middle(i); } catch { look(); } finally { look(); } }
      function cold(i) { return guarded(i); }
      %NeverOptimizeFunction(cold);
      function down(n) { return n === 0 ? look() : middle(0) + down(n - 1); }
      function* steps() { for (let i = 0; i < 3; i++) yield look(); }
      function outer(i) { [i].forEach(cold); down(3); return [...steps()]; }
      for (let i = 0; i < 200; i++) {
        if (i === 10) { %OptimizeFunctionOnNextCall(guarded); %OptimizeOsr(); }
        if (i === 20) { %OptimizeFunctionOnNextCall(outer); %OptimizeFunctionOnNextCall(down); }
        outer(i);
      }
      function endless() { endless(); }
      try { endless(); } catch { look(); }
      """;

  @ParameterizedTest
  @EnumSource(JitMode.class)
  void agreesWithStackTraces(JitMode mode) {
    try (ObservedEngine observed = new ObservedEngine(mode)) {
      Interpreter interpreter = (Interpreter) observed.engine.agent().evaluator();
      ShadowStack stack = interpreter.keepShadowStack();
      Set<Boolean> tiers = new HashSet<>();
      observed.define(
          "look",
          _ -> {
            List<CodePosition> sample = stack.sample(100);
            sample.forEach(frame -> tiers.add(frame.compiled()));
            assertThat(
                    sample.stream().map(frame -> frame.location().function()).distinct().toList())
                .isEqualTo(
                    interpreter.captureStack(100, null).stream()
                        .map(entry -> entry.location().function())
                        .distinct()
                        .toList());
            return 0;
          });
      observed.run(PROGRAM);
      assertThat(tiers).hasSize(mode == JitMode.OFF ? 1 : 2);
      assertThat(stack.sample(100)).isEmpty();
      assertThat(stack.word).isZero();
    }
  }
}
