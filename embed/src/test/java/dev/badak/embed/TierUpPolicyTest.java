package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.ContextBuilder;
import org.junit.jupiter.api.Test;

class TierUpPolicyTest {
  private static ContextBuilder builder() {
    return Context.builder().option("allow-natives-syntax", "true").option("osr", "false");
  }

  @Test
  void aSmallFunctionWaitsLongerThanALargeOne() {
    try (Context context = builder().option("deterministic", "true").build()) {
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
  void oldCodeAndWhatItNamesGoOnceMostOtherCodeHasDied() {
    try (Context context = builder().build()) {
      context.eval(
          """
          function compiled(f) { f(1); %OptimizeFunctionOnNextCall(f); f(2); return f; }
          %NeverOptimizeFunction(compiled);
                    const api = { plus: null };
          const renew = (state) => (api.plus = eval('(x) => x + state.step')) && state;
          renew({ step: 2 });
          const named = new WeakRef(renew({ step: 0 }));
          const old = compiled((x) => api.plus(x));
          renew({ step: 1 });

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
      System.gc();
      assertThat(context.eval("`${named.deref()} ${%GetTier(old)} ${old(7)}`").asString())
          .isEqualTo("undefined interpreted 8");
    }
  }
}
