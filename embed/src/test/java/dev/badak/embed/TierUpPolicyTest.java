package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.embed.api.Context;
import org.junit.jupiter.api.Test;

class TierUpPolicyTest {
  private static Context context() {
    return Context.builder()
        .option("deterministic", "true")
        .option("allow-natives-syntax", "true")
        .option("osr", "false")
        .build();
  }

  @Test
  void aSmallFunctionWaitsLongerThanALargeOne() {
    try (Context context = context()) {
      context.eval(
          """
          const small = (x) => x + 1;
          const large = new Function('x', 'x = (x + 1) | 0;'.repeat(150) + 'return x');
          const tiers = () => `${%GetTier(small)} ${%GetTier(large)}`;
          """);
      String calls = "for (let i = 0; i < 6000; i++) small(i) + large(i); tiers()";
      assertThat(context.eval(calls).asString()).isEqualTo("interpreted compiled");
      assertThat(context.eval(calls).asString()).isEqualTo("compiled compiled");
    }
  }

  @Test
  void oldCodeGoesOnceMostOtherCodeHasDied() {
    try (Context context = context()) {
      context.eval(
          """
          function compiled(f) { f(1); %OptimizeFunctionOnNextCall(f); f(2); return f; }
          %NeverOptimizeFunction(compiled);
          const old = compiled((x) => x);
          let made = 0;
          """);
      String churn =
          "for (let i = 0; i < 64; i++) compiled(new Function('x', `return x + ${made++}`));"
              + "%GetTier(old)";
      for (int round = 0;
          round < 64 && context.eval(churn).asString().equals("compiled");
          round++) {
        System.gc();
      }
      assertThat(context.eval("made").asInt()).isGreaterThan(1000);
      assertThat(context.eval("`${%GetTier(old)} ${old(7)}`").asString())
          .isEqualTo("interpreted 7");
    }
  }
}
