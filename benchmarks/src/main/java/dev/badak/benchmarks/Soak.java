package dev.badak.benchmarks;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.value.Oddball;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;

/**
 * Has one engine evaluate, compile and discard fresh code for a long time, and prints what it
 * holds.
 */
public final class Soak {
  private static final int REPORTS = 12;
  private static final double MEGABYTE = 1 << 20;

  /** Each round has its own functions, shapes and pattern, and leans on what all rounds share. */
  private static final String ROUND =
      """
      function Shared() {}
      Shared.prototype.scale = function (x) { return x * 2; };
      const shared = new Shared();
      const read = (object) => object.size;

      (function round(n) {
        const sum = (n % 2 ? eval : (text) => Function(`return ${text}`)())(`(function (items) {
          let total = 0;
          for (const item of items) total += shared.scale(item.field${n}) + read(item);
          return total + /^a{${n % 5000}}b/.test('c');
        })`);
        const items = (value) => Array.from({ length: 50 }, () => ({ ['field' + n]: value, size: 1 }));
        for (const value of [1, 0.25, '3']) {
          const list = items(value);
          for (let i = 0; i < 400; i++) {
            if (sum(list) !== 100 * value + 50) throw new Error('wrong sum');
          }
        }
        if (n % 64 === 0) Shared.prototype.scale = eval('(function (x) { return x * 2; })');
      })
      """;

  private Soak() {}

  /** Takes the minutes to run, and the milliseconds to rest after each round. */
  public static void main(String[] arguments) throws InterruptedException {
    Duration length = Duration.ofMinutes(arguments.length > 0 ? Long.parseLong(arguments[0]) : 60);
    long rest = arguments.length > 1 ? Long.parseLong(arguments[1]) : 0;

    try (Engine engine = new Engine(Options.DEFAULTS)) {
      LongAdder compiled = new LongAdder();
      LongAdder left = new LongAdder();
      engine.agent().events.listen(EngineEvent.Optimized.class, _ -> compiled.increment());
      engine.agent().events.listen(EngineEvent.Deoptimized.class, _ -> left.increment());
      JsFunction round =
          (JsFunction) engine.evaluateScript(engine.realm(), new Source("soak.js", ROUND));
      System.out.println(
          "minutes   rounds compiled    exits  heap MB  metaspace MB  code cache MB");
      long start = System.nanoTime();
      int rounds = 0;
      for (int report = 1; report <= REPORTS; report++) {
        long end = start + length.toNanos() / REPORTS * report;
        while (System.nanoTime() - end < 0) {
          round.call(Oddball.UNDEFINED, rounds++);
          Thread.sleep(rest);
        }
        System.gc();
        System.out.printf(
            "%7.1f %8d %8d %8d %8.1f %13.1f %14.1f%n",
            (end - start) / 6e10,
            rounds,
            compiled.sum(),
            left.sum(),
            used(pool -> pool.getType() == MemoryType.HEAP),
            used(pool -> pool.getName().equals("Metaspace")),
            used(pool -> pool.getName().startsWith("Code")));
      }
    }
  }

  private static double used(Predicate<MemoryPoolMXBean> counts) {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(counts)
            .mapToLong(pool -> pool.getUsage().getUsed())
            .sum()
        / MEGABYTE;
  }
}
