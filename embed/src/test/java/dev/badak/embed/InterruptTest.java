package dev.badak.embed;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.option.JitMode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Another thread can stop a script in either tier. */
class InterruptTest {
  @ParameterizedTest
  @EnumSource
  void stopsAnEmptyLoop(JitMode mode) {
    assertStops(
        mode,
        """
        function spin() { started(%CurrentTier()); while (true) {} }
        %OptimizeFunctionOnNextCall(spin);
        """,
        "spin()");
  }

  @ParameterizedTest
  @EnumSource
  void stopsRecursionWithoutALoop(JitMode mode) {
    assertStops(
        mode,
        """
        function tree(depth) { return depth === 0 ? 0 : tree(depth - 1) | tree(depth - 1); }
        tree(3);
        %OptimizeFunctionOnNextCall(tree);
        tree(3);
        """,
        "started(%GetTier(tree)); tree(200)");
  }

  /** The endless code reports its tier to {@code started}, which has another thread stop it. */
  private static void assertStops(JitMode mode, String setUp, String endless) {
    try (ObservedEngine observed = new ObservedEngine(mode)) {
      Interrupts interrupts = observed.engine.agent().interrupts;
      List<Object> tiers = new ArrayList<>();
      observed.define(
          "started",
          arguments -> {
            tiers.add(arguments[0]);
            Thread.ofPlatform().start(() -> interrupts.terminate("enough"));
            return UNDEFINED;
          });
      observed.run("var seen = 'nothing';" + setUp);
      assertThatThrownBy(
              () ->
                  observed.run(
                      "try { "
                          + endless
                          + " } catch { seen = 'catch' } finally { seen = 'finally' }"))
          .isInstanceOf(Termination.class)
          .hasMessage("enough");
      assertThat(tiers).containsExactly(mode == JitMode.OFF ? "interpreted" : "compiled");
      assertThat(observed.run("seen")).isEqualTo("nothing");
    }
  }
}
