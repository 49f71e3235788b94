package dev.badak.embed.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.badak.embed.api.ScriptStoppedException.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that would never end are stopped, in both tiers, and see nothing of it. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
  private static final List<String> MODES = List.of("off", "auto", "eager");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (;;) {}",
        "/(a+)+$/.test('a'.repeat(50) + '!')",
        "for (let big = 7n ** 20000n; ; ) String(big * big)",
        "'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b'); for (;;);",
        "'a'.repeat(2e6).lastIndexOf('b' + 'a'.repeat(1e6) + 'b'); for (;;);",
        "Array.prototype.includes.call({ length: 2 ** 53 }, 1)",
        "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)",
        "(function again() { queueMicrotask(again) })()",
        "setInterval(() => {}, 1e6)",
        "for (;;) swallow(() => { for (;;); })"
      })
  void timeRunsOut(String code) {
    for (String mode : MODES) {
      ContextBuilder limited =
          Context.builder().option("jit", mode).timeLimit(Duration.ofMillis(25));
      System.out.printf(
          "%4d ms late, %-6s %s%n", assertStops(limited, code, Reason.TIME) - 25, mode + ":", code);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (const all = []; ; ) all.push({})",
        "new ArrayBuffer(2e9)",
        "for (const all = []; ; ) all.push(new SharedArrayBuffer(1e6))",
        "'x'.repeat(5e8)",
        "let s = 'x'; for (let i = 0; i < 28; i++) s += s; s.indexOf('y')",
        "new Array(3e7).fill(1.5)"
      })
  void allocationRunsOut(String code) {
    for (String mode : MODES) {
      ContextBuilder limited = Context.builder().option("jit", mode).allocationLimit(16 << 20);
      System.out.printf(
          "%4d ms in all, %-6s %s%n",
          assertStops(limited, code, Reason.ALLOCATION), mode + ":", code);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const f = n => n && 1 + f(n - 1); for (let i = 0; i < 5000; i++) f(20); f(900)",
        "(function f() { try { f() } catch { f() } })()",
        "class A { constructor() { new A() } } new A()",
        "let p = {}; for (let i = 0; i < 1e5; i++) p = new Proxy(p, {}); p.x"
      })
  void theStackRunsOut(String code) {
    for (String mode : MODES) {
      assertStops(
          Context.builder().option("jit", mode).stackDepthLimit(100), code, Reason.STACK_DEPTH);
    }
  }

  @Test
  void hugeBigIntsAreRefused() {
    try (Context context = Context.create()) {
      for (String code :
          List.of(
              "10n ** 100000000n",
              "1n << 900000000n",
              "BigInt('9'.repeat(1e6))",
              "BigInt.asUintN(1e9, -1n)")) {
        assertThatThrownBy(() -> context.eval(code))
            .hasMessage("RangeError: Maximum BigInt size exceeded");
      }
      assertThat(context.eval("+('0x' + 'f'.repeat(5e6))").asDouble()).isInfinite();
    }
    try (Context roomy = Context.builder().option("max-bigint-bits", "9999999").build()) {
      assertThat(roomy.eval("(1n << 5000000n) >> 4999999n").asInt()).isEqualTo(2);
    }
  }

  @Test
  void eachCallHasItsOwnAllowance() {
    try (Context context =
        Context.builder().allocationLimit(64 << 20).stackDepthLimit(50).build()) {
      Value work =
          context.eval("(function f(n) { return n ? f(n - 1) : new ArrayBuffer(1e7).byteLength })");
      for (int i = 0; i < 10; i++) {
        assertThat(work.call(49).asInt()).isEqualTo(10_000_000);
      }
    }
  }

  @Test
  void copyingAResultIsLimitedToo() {
    try (Context context = Context.builder().allocationLimit(32 << 20).build()) {
      Value bomb = context.eval("let a = []; for (let i = 0; i < 60; i++) a = [a, a]; a");
      assertThatThrownBy(() -> bomb.as(Object.class)).isInstanceOf(ScriptStoppedException.class);
    }
  }

  @Test
  void anotherThreadCancels() {
    for (String code : List.of("start(); for (;;);", "start(); setInterval(() => {}, 1e6)")) {
      try (Context context = Context.builder().option("jit", "eager").build()) {
        CompletableFuture<Object> waiting =
            context.eval("new Promise(() => {})").asFuture(Object.class);
        context.set("start", (Runnable) () -> Thread.ofPlatform().start(context::cancel));
        assertThat(runToItsEnd(context, code).reason()).isEqualTo(Reason.CANCELLED);
        assertThatThrownBy(waiting::join).hasCauseInstanceOf(ScriptStoppedException.class);
      }
    }
  }

  @Test
  void anAllocationLimitIsNeverIgnored() {
    CompletableFuture<Value> result = new CompletableFuture<>();
    try (Context context = Context.builder().anyThread().allocationLimit(1 << 30).build()) {
      var _ = result.completeAsync(() -> context.eval("1"), Thread.ofVirtual()::start);
      assertThatThrownBy(result::join).hasCauseInstanceOf(UnsupportedOperationException.class);
      assertThat(context.eval("2").asInt()).isEqualTo(2);
    }
  }

  /** Returns the milliseconds that the script ran, for the reader: speed is never asserted. */
  private static long assertStops(ContextBuilder limited, String code, Reason reason) {
    List<String> seen = new ArrayList<>();
    try (Context context = limited.build()) {
      long start = System.nanoTime();
      ScriptStoppedException stopped =
          catchThrowableOfType(
              ScriptStoppedException.class,
              () -> {
                context.define("see", arguments -> seen.add(arguments[0].toString()));
                context.define("swallow", arguments -> runToItsEnd(arguments[0]));
                context.eval("try { " + code + " } catch (e) { see(String(e)) }");
                context.runLoop();
              });
      long millis = (System.nanoTime() - start) / 1_000_000;
      assertThat(seen).isEmpty();
      assertThat(stopped).as(code).isNotNull();
      assertThat(stopped.reason()).isEqualTo(reason);
      assertThat(runToItsEnd(context, "1").reason()).isEqualTo(reason);
      return millis;
    }
  }

  private static ScriptStoppedException runToItsEnd(Value function) {
    return catchThrowableOfType(ScriptStoppedException.class, function::call);
  }

  private static ScriptStoppedException runToItsEnd(Context context, String code) {
    return catchThrowableOfType(
        ScriptStoppedException.class,
        () -> {
          context.eval(code);
          context.runLoop();
        });
  }
}
