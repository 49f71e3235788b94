package dev.badak.runtime.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerPoolTest {
  private final EventLoop loop = new EventLoop();

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 7})
  void workRunsInWavesOfThePoolsSize(int size) {
    Phaser wave = new Phaser(size);
    List<Thread> workers = new ArrayList<>();
    Thread loopThread = Thread.currentThread();
    try (WorkerPool pool = new WorkerPool(loop, size)) {
      for (int i = 0; i < 3 * size; i++) {
        pool.submit(
            () -> {
              wave.arriveAndAwaitAdvance();
              return Thread.currentThread();
            },
            worker -> {
              assertThat(Thread.currentThread()).isSameAs(loopThread);
              workers.add(worker);
            });
      }
      loop.run();
    }
    assertThat(workers).hasSize(3 * size).doesNotContain(loopThread);
    assertThat(Set.copyOf(workers)).hasSize(size);
  }

  @Test
  void timersRunWhileThePoolIsBusy() {
    Semaphore gate = new Semaphore(0);
    List<String> log = new ArrayList<>();
    try (WorkerPool pool = new WorkerPool(loop, 1)) {
      pool.submit(
          () -> {
            gate.acquireUninterruptibly();
            return "work";
          },
          log::add);
      Runnable open =
          () -> {
            log.add("timer");
            gate.release();
          };
      new Timer(loop, open).start(1, 0);
      loop.run();
    }
    assertThat(log).containsExactly("timer", "work");
  }

  @Test
  void aFaultInWorkReachesTheLoopsThread() {
    try (WorkerPool pool = new WorkerPool(loop, 1)) {
      pool.submit(() -> Integer.valueOf("x"), _ -> {});
      assertThatThrownBy(loop::run).isInstanceOf(NumberFormatException.class);
    }
    assertThat(loop.isAlive()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({",4", "8,8", "0,1", "'',1", "many,1", "' 12 threads',12", "99999999999999,1024"})
  void sizeFollowsTheSetting(@Nullable String setting, int size) {
    assertThat(WorkerPool.sizeFor(setting)).isEqualTo(size);
  }
}
