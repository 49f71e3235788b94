package dev.badak.embed.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Promises, futures, timers and tasks from other threads. */
@Timeout(30)
class LoopTest {
  @AutoClose private final Context context = Context.create();

  @Test
  void runsMicrotasksAtOnceAndTimersInTheLoop() {
    context.eval(
        """
        var log = [];
        setTimeout((word) => log.push(word), 0, 'timer');
        clearTimeout(setTimeout(() => log.push('never')));
        const id = setInterval(() => log.push('tick') > 4 && clearInterval(id), 2);
        queueMicrotask(() => log.push('job'));
        Promise.resolve().then(() => log.push('then'));
        """);
    assertThat(context.get("log").asList(String.class)).containsExactly("job", "then");
    context.runLoop();
    assertThat(context.get("log").asList(String.class))
        .containsExactly("job", "then", "timer", "tick", "tick");
  }

  @Test
  void futuresBecomePromises() {
    IOException cause = new IOException("down");
    context.set(
        "late", new CompletableFuture<Integer>().completeOnTimeout(4, 10, TimeUnit.MILLISECONDS));
    context.set("ready", CompletableFuture.completedFuture(3));
    context.set("failed", CompletableFuture.failedFuture(cause).thenApply(value -> value));
    assertThat(context.eval("(async () => await late * await ready)()").await().asInt())
        .isEqualTo(12);
    assertThatThrownBy(() -> context.get("failed").await())
        .hasMessage("Error: down")
        .cause()
        .isSameAs(cause);
  }

  @Test
  void promisesBecomeFuturesThatRunTheLoop() throws Exception {
    Value later = context.eval("x => new Promise(resolve => setTimeout(resolve, 2, x))");
    assertThat(later.call(2).asFuture(Integer.class).thenApply(n -> n + 1).join()).isEqualTo(3);
    assertThat(later.call("a").asFuture(String.class).get()).isEqualTo("a");
    assertThatThrownBy(
            () -> context.eval("Promise.reject(Error('no'))").asFuture(Object.class).join())
        .cause()
        .isInstanceOf(JavaScriptException.class)
        .hasMessage("Error: no");
    CompletableFuture<Object> never = context.eval("new Promise(() => {})").asFuture(Object.class);
    assertThatThrownBy(() -> never.get(5, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    context.close();
    assertThatThrownBy(never::join).cause().hasMessage("The context is closed");
  }

  @Test
  void anyThreadCanPost() throws Exception {
    Value done = context.eval("var finish; new Promise(resolve => { finish = resolve })");
    CompletableFuture<Integer> answer = new CompletableFuture<>();
    Thread poster =
        Thread.ofPlatform()
            .start(
                () -> {
                  answer.complete(context.submit(() -> context.eval("6 * 7").asInt()).join());
                  context.execute(() -> context.call("finish", "bye"));
                });
    assertThat(done.await().asString()).isEqualTo("bye");
    poster.join();
    assertThat(answer).isCompletedWithValue(42);
    CompletableFuture<Value> dropped = context.submit(() -> context.eval("1"));
    context.close();
    assertThat(dropped).isCompletedExceptionally();
    assertThatThrownBy(() -> context.execute(() -> {}))
        .isInstanceOf(RejectedExecutionException.class);
  }

  @Test
  void runsForATime() {
    context.eval("var due = 0; setTimeout(() => due++); setTimeout(() => due++, 1e6)");
    context.execute(() -> context.eval("due += 10"));
    context.runLoop(Duration.ZERO);
    assertThat(context.get("due").asInt()).isEqualTo(11);
    context.eval("setTimeout(() => due++, 2)");
    context.runLoop(Duration.ofMillis(20));
    assertThat(context.get("due").asInt()).isEqualTo(12);
  }

  @Test
  void losesNoError() {
    context.eval(
        """
        Promise.reject(Error('first'));
        Promise.reject(Error('handled')).catch(() => {});
        setTimeout(() => { throw Error('second') });
        setTimeout(async () => { throw Error('third') });
        setInterval(() => {}, 1e6);
        """);
    assertThatThrownBy(context::runLoop).hasMessage("Error: first");
    assertThatThrownBy(context::runLoop).hasMessage("Error: second");
    assertThatThrownBy(context::runLoop).hasMessage("Error: third");
  }

  @Test
  void refusesToWaitInsideAScript() {
    context.define("block", arguments -> arguments[0].await());
    assertThat(context.eval("block(Promise.resolve(1))").asInt()).isEqualTo(1);
    assertThatThrownBy(() -> context.eval("block(new Promise(() => {}))"))
        .hasCauseInstanceOf(IllegalStateException.class);
  }
}
