package dev.badak.node.hostile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.object.JsException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Calls the built-ins with awkward arguments. Each call must give a value or a JavaScript error, or
 * else heed an interrupt. See docs/limits.md for the options.
 */
class SweepTest {
  private static final int ROUNDS = Integer.getInteger("sweep.rounds", 40);
  private static final int SEED = Integer.getInteger("sweep.seed", 1);
  private static final String ONLY = System.getProperty("sweep.only", "");
  private static final Duration HANG = Duration.ofSeconds(30);

  /** The first call that failed at each place in Java. */
  private final Map<String, String> faults = new ConcurrentHashMap<>();

  private volatile String current = "the start";

  @Test
  void noJavaExceptionGetsOutOfAPureFunction() throws Exception {
    double reach = watch(this::sweepFunctions);
    assertThat(reach).as("the share that got past the checks of its arguments").isGreaterThan(0.7);
  }

  @Test
  void noJavaExceptionGetsOutOfASpoiltUse(@TempDir Path scratch) throws Exception {
    assertThat(watch(() -> sweepUses(scratch))).as("uses that fail unspoilt").isEmpty();
  }

  /** The share of the functions that have given a value. */
  private double sweepFunctions() {
    try (WatchedProgram program =
        new WatchedProgram(Duration.ofMillis(5), "awkward-values.js", "sweep.js")) {
      int count = (Integer) program.call("findTargets", ONLY);
      assertThat(count).isGreaterThan(ONLY.isEmpty() ? 1000 : -1);
      int answered = sweep(program, count, () -> program.callWatched("perform"));
      return count == 0 ? 1 : answered / (double) count;
    }
  }

  private String sweepUses(Path scratch) {
    try (WatchedProgram program =
        new WatchedProgram(
            HANG,
            "awkward-values.js",
            "sweep-uses.js",
            "uses-of-crypto.js",
            "uses-of-modules.js",
            "uses-of-sockets.js")) {
      int count = (Integer) program.call("findTargets", ONLY, scratch.toString());
      assertThat(count).isGreaterThan(ONLY.isEmpty() ? 80 : -1);
      sweep(program, count, () -> program.callToEnd("perform"));
      return program.call("findBroken").toString();
    }
  }

  /** The number of targets for which some attempt gave true. */
  private int sweep(WatchedProgram program, int count, Supplier<@Nullable Object> attempt) {
    BitSet answered = new BitSet();
    for (int target = 0; target < count; target++) {
      for (int round = 0; round < ROUNDS; round++) {
        current = program.call("prepare", target, round, SEED).toString();
        try {
          if (Boolean.TRUE.equals(attempt.get())) {
            answered.set(target);
          }
        } catch (JsException | StackOverflowError fromAMicrotask) {
          // A script would see it as an uncaught error.
        } catch (RuntimeException | Error fault) {
          faults.putIfAbsent(
              fault.getClass().getName() + " at " + top(fault.getStackTrace()), current);
        }
      }
    }
    return answered.cardinality();
  }

  /** The result of a sweep that neither hung nor let an exception out. */
  private <T> T watch(Callable<T> sweep) throws Exception {
    FutureTask<T> result = new FutureTask<>(sweep);
    Thread thread = Thread.ofPlatform().daemon().stackSize(2 << 20).start(result);
    for (String last = current; !thread.join(HANG); last = current) {
      if (last == current) {
        faults.put("no answer to an interrupt at " + top(thread.getStackTrace()), current);
        break;
      }
    }
    assertThat(faults).isEmpty();
    return result.get();
  }

  private static List<String> top(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> frame.getClassName().startsWith("dev.badak"))
        .limit(3)
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .toList();
  }
}
