package dev.badak.node.hostile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.object.JsException;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/**
 * Calls every built-in with awkward arguments, which {@code sweep.js} chooses. Each call must give
 * a value or a JavaScript error, or else heed an interrupt. See docs/limits.md for the options.
 */
class SweepTest {
  private static final int ROUNDS = Integer.getInteger("sweep.rounds", 40);
  private static final int SEED = Integer.getInteger("sweep.seed", 1);
  private static final String ONLY = System.getProperty("sweep.only", "");
  private static final Duration HANG = Duration.ofSeconds(30);

  /** The first call that failed at each place in Java. */
  private final Map<String, String> faults = new ConcurrentHashMap<>();

  private final BitSet answered = new BitSet();
  private volatile String current = "the start";

  /** The share of the functions that have given a value; zero until the sweep is complete. */
  private volatile double reach;

  @Test
  void noJavaExceptionGetsOut() throws InterruptedException {
    Thread thread = Thread.ofPlatform().daemon().stackSize(2 << 20).start(this::sweep);
    for (String last = current; !thread.join(HANG); last = current) {
      if (last == current) {
        faults.put("no answer to an interrupt at " + top(thread.getStackTrace()), current);
        break;
      }
    }
    assertThat(faults).isEmpty();
    assertThat(reach).as("the share that got past the checks of its arguments").isGreaterThan(0.7);
  }

  private void sweep() {
    try (WatchedProgram program = new WatchedProgram("sweep.js", Duration.ofMillis(5))) {
      int count = (Integer) program.call("findTargets", ONLY);
      assertThat(count).isGreaterThan(ONLY.isEmpty() ? 1000 : 0);
      for (int target = 0; target < count; target++) {
        for (int round = 0; round < ROUNDS; round++) {
          current = program.call("prepare", target, round, SEED).toString();
          attempt(program, target);
        }
      }
      reach = answered.cardinality() / (double) count;
    }
  }

  private void attempt(WatchedProgram program, int target) {
    try {
      if (Boolean.TRUE.equals(program.callWatched("perform"))) {
        answered.set(target);
      }
    } catch (JsException | StackOverflowError fromAMicrotask) {
      // A script would see it as an uncaught error.
    } catch (RuntimeException | Error fault) {
      faults.putIfAbsent(fault.getClass().getName() + " at " + top(fault.getStackTrace()), current);
    }
  }

  private static List<String> top(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> frame.getClassName().startsWith("dev.badak"))
        .limit(3)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .toList();
  }
}
