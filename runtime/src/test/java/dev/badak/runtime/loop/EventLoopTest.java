package dev.badak.runtime.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The loop runs on a clock that moves only when the poll phase waits. */
class EventLoopTest {
  private static final long MILLI = 1_000_000;

  private final List<String> log = new ArrayList<>();
  private final List<Long> waits = new ArrayList<>();
  private long nanos;
  private final EventLoop loop =
      new EventLoop(
          new Poller() {
            @Override
            public void poll(long timeoutNanos) {
              assertThat(timeoutNanos).isNotNegative();
              waits.add(timeoutNanos / MILLI);
              nanos += timeoutNanos;
            }

            @Override
            public void wakeUp() {}
          },
          () -> nanos);

  private Runnable note(String text) {
    return () -> log.add(text);
  }

  private Timer after(long millis, Runnable callback) {
    Timer timer = new Timer(loop, callback);
    timer.start(millis, 0);
    return timer;
  }

  @Test
  void phasesRunInOrder() {
    new Timer(loop, note("never")).close(note("close"));
    Immediate.schedule(loop, note("check"));
    loop.post(note("poll"));
    loop.defer(note("pending"));
    after(
        0,
        () -> {
          log.add("first timers");
          after(0, note("timers"));
        });
    loop.run();
    assertThat(log).containsExactly("first timers", "pending", "poll", "check", "close", "timers");
  }

  @Test
  void pollWaitsExactlyUntilTheNextTimer() {
    after(50, note("late"));
    after(20, note("early"));
    loop.run();
    assertThat(log).containsExactly("early", "late");
    assertThat(waits).containsExactly(20L, 30L);
  }

  @Test
  void timersFireByDeadlineThenByStartWhateverIsStopped() {
    record Started(int delay, String name, Timer timer) {}
    Random random = new Random(7);
    List<Started> started = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      int delay = random.nextInt(40);
      started.add(new Started(delay, "t" + i, after(delay, note("t" + i))));
      if (random.nextInt(3) == 0) {
        started.remove(random.nextInt(started.size())).timer().stop();
      }
    }
    loop.run();
    started.sort(Comparator.comparingInt(Started::delay));
    assertThat(log).isEqualTo(started.stream().map(Started::name).toList());
  }

  @Test
  void repeatCountsFromTheStartOfTheCallback() {
    Timer timer =
        new Timer(
            loop,
            () -> {
              log.add("at " + loop.now());
              nanos += 3 * MILLI;
            });
    timer.start(10, 10);
    after(35, timer::close);
    loop.run();
    assertThat(log).containsExactly("at 10", "at 20", "at 30");
  }

  @Test
  void unreferencedHandlesRunOnlyWhileSomethingElseKeepsTheLoopAlive() {
    after(5, note("within")).unref();
    after(10, note("referenced"));
    after(15, note("beyond")).unref();
    Timer restored = after(7, note("restored"));
    restored.unref();
    restored.unref();
    restored.ref();
    loop.run();
    assertThat(log).containsExactly("within", "restored", "referenced");
    assertThat(loop.isAlive()).isFalse();
  }

  @Test
  void onlyAReferencedImmediateKeepsPollFromWaiting() {
    after(10, () -> Immediate.schedule(loop, note("referenced")));
    after(30, note("timer"));
    Immediate.schedule(loop, note("unreferenced")).unref();
    loop.run();
    assertThat(log).containsExactly("unreferenced", "referenced", "timer");
    assertThat(waits).containsExactly(10L, 0L, 20L);
  }

  @Test
  void anImmediateFromAnImmediateWaitsForTheNextTurn() {
    Immediate.schedule(
        loop,
        () -> {
          Immediate.schedule(loop, note("inner"));
          after(0, note("timer"));
        });
    Immediate.schedule(loop, note("stopped")).stop();
    loop.run();
    assertThat(log).containsExactly("timer", "inner");
  }

  @Test
  void aClosedTimerCannotBeRestarted() {
    Timer timer = after(1, note("never"));
    timer.close();
    timer.start(1, 0);
    loop.run();
    assertThat(log).isEmpty();
  }

  @Test
  void runGoesOnAfterACallbackThrew() {
    after(
        1,
        () -> {
          throw new IllegalStateException("boom");
        });
    after(1, note("next"));
    assertThatThrownBy(loop::run).hasMessage("boom");
    loop.run();
    assertThat(log).containsExactly("next");
  }

  @Test
  void anotherThreadCanStopAWaitingLoop() throws InterruptedException {
    EventLoop real = new EventLoop();
    new Timer(real, note("never")).start(Integer.MAX_VALUE, 0);
    Thread stopper = new Thread(real::stop);
    Immediate.schedule(real, stopper::start);
    real.run();
    stopper.join();
    assertThat(log).isEmpty();
    assertThat(real.isAlive()).isTrue();
  }
}
