package dev.badak.embed.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Contexts are small, leave nothing behind, and share nothing. */
class ManyContextsTest {
  /** Run with {@code -Dcontexts=100000} for the long version. */
  private static final int CONTEXTS = Integer.getInteger("contexts", 600);

  private static final int THREADS = 16;

  /** The default threshold makes {@code add} hot; the option has its code installed at once. */
  private static final ContextBuilder HEATED =
      Context.builder()
          .option("deterministic", "true")
          .option("tier-up-threshold", "100")
          .option("allow-natives-syntax", "true");

  private static final String HEAT =
      """
      const add = (a, b) => a + b;
      let sum = 0;
      for (let i = 0; i < 1200; i++) sum = add(sum, 1);
      setTimeout(() => sum, 1e6);
      %GetTier(add)
      """;

  @Test
  void aFreshContextIsSmall() {
    Context.create().close();
    List<Context> kept = new ArrayList<>();
    long before = usedHeap();
    for (int i = 0; i < 1000; i++) {
      kept.add(Context.create());
    }
    long each = (usedHeap() - before) / kept.size();
    System.out.println("A fresh context holds " + each + " bytes");
    assertThat(each).isLessThan(100_000);
    kept.forEach(Context::close);
  }

  @Test
  void closedContextsLeaveNothingBehind() {
    heatAndClose(CONTEXTS / 3);
    long heap = usedHeap();
    long metaspace = usedMetaspace();
    int classes = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    heatAndClose(CONTEXTS - CONTEXTS / 3);
    long heapGrowth = usedHeap() - heap;
    long metaspaceGrowth = usedMetaspace() - metaspace;
    System.out.printf(
        "Over %d contexts the heap grew by %d KB and metaspace by %d KB%n",
        CONTEXTS, heapGrowth >> 10, metaspaceGrowth >> 10);
    // Keeping each context, or only its class, would pass these several times over.
    assertThat(heapGrowth).isLessThan(2 << 20);
    assertThat(metaspaceGrowth).isLessThan(4 << 20);
    assertThat(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() - classes)
        .isLessThan(100);
  }

  @Test
  void threadsRunOneScriptAndSeeNothingOfEachOther() throws Exception {
    Script script =
        Script.parse(
            "shared.js",
            """
            const tag = strings => strings;
            const marks = [globalThis, Object.prototype, Array.prototype, Math, shared];
            const wasClean = marks.every(object => !('mark' in object)) && !tag`a`.mark;
            for (const object of marks) object.mark = id;
            meet();
            let sum = 0;
            for (let i = 0; i < 20000; i++) sum += { n: i }.mark + /(\\d+)/.exec('n' + id)[1].length;
            [wasClean, sum, RegExp.$1].join()
            """);
    CyclicBarrier barrier = new CyclicBarrier(THREADS);
    List<Integer> shared = List.of(1, 2);
    List<Callable<String>> runs = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      int id = 100 + i;
      runs.add(
          () -> {
            try (Context context = Context.create()) {
              context.set("id", id);
              context.set("shared", shared);
              context.define("meet", _ -> barrier.await());
              return context.eval(script).asString();
            }
          });
    }
    try (ExecutorService pool = Executors.newFixedThreadPool(THREADS)) {
      int id = 100;
      for (Future<String> result : pool.invokeAll(runs)) {
        assertThat(result.get()).isEqualTo("true," + 20000 * (id + 3) + "," + id);
        id++;
      }
    }
  }

  private static void heatAndClose(int count) {
    for (int i = 0; i < count; i++) {
      try (Context context = HEATED.build()) {
        assertThat(context.eval(HEAT).asString()).isEqualTo("compiled");
      }
    }
  }

  /** The JVM lets go of a call site's records only in the collection after its own. */
  private static long usedHeap() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static long usedMetaspace() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getName().equals("Metaspace"))
        .map(MemoryPoolMXBean::getUsage)
        .mapToLong(usage -> usage.getUsed())
        .sum();
  }
}
