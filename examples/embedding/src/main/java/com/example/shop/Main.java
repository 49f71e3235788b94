package com.example.shop;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.Export;
import dev.badak.embed.api.ScriptStoppedException;
import java.time.Duration;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** Uses the Java API, JSR-223, the compiler and a limit. It prints what output.txt holds. */
public final class Main {
  private record Line(String item, int cents) {}

  private static final class Prices {
    @Export
    int discount(int cents) {
      return cents / 10;
    }
  }

  private static final String RULES =
      """
      const reduce = line => ({ ...line, cents: line.cents - prices.discount(line.cents) });
      const price = cents => reduce({ item: `${cents}`.padStart(5), cents }).cents;
      %NeverOptimizeFunction(heat);
      function heat() {
        const end = Date.now() + 30000;
        while (%GetTier(price) !== 'compiled' && Date.now() < end) price(100);
        return price(100) === 90 && %GetTier(price);
      }
      """;

  private Main() {}

  public static void main(String[] arguments) throws ScriptException {
    // The option is only for the % calls, which watch price being compiled.
    try (Context context = Context.builder().option("allow-natives-syntax", "true").build()) {
      context.set("prices", new Prices());
      context.eval(RULES);
      System.out.println(context.call("reduce", new Line("tea", 250)).as(Line.class));
      System.out.println(new ScriptEngineManager().getEngineByName("badak").eval("6 * 7"));
      System.out.println(context.call("heat"));
      System.out.println(context.eval("(1234.5).toLocaleString('id-ID')"));
    }
    try (Context context = Context.builder().timeLimit(Duration.ofMillis(50)).build()) {
      context.eval("while (true) {}");
    } catch (ScriptStoppedException stopped) {
      System.out.println(stopped.getMessage());
    }
  }
}
