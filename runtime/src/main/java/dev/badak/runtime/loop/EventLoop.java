package dev.badak.runtime.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs callbacks on one thread, in the phases of libuv 1.45 and later:
 *
 * <pre>timers, then repeatedly: pending, poll, check, close, timers</pre>
 *
 * <p>The loop lives while a referenced {@link Handle} is active, a request is outstanding or a
 * callback is waiting. Only {@link #post} and {@link #stop} may be called from another thread. If a
 * callback throws, {@link #run} ends with that exception, and may be called again to go on.
 */
public final class EventLoop {
  static final String POLL = "poll";
  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final long BUSY = Long.MIN_VALUE;

  final TimerHeap timers = new TimerHeap();
  final ArrayDeque<Immediate> immediates = new ArrayDeque<>();
  final ArrayDeque<Runnable> closing = new ArrayDeque<>();

  /** Active, referenced handles and outstanding requests. */
  int references;

  @Nullable LoopWatch watch;

  private final ArrayDeque<Runnable> pending = new ArrayDeque<>();
  private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
  private final LongSupplier nanoClock;
  private final long origin;
  private volatile Poller poller;
  private volatile boolean stopped;
  private volatile OptionalLong startedAt = OptionalLong.empty();
  private OptionalLong endedAt = OptionalLong.empty();
  private volatile long idleNanos;

  /** The reading at which the present wait began, or {@link #BUSY}. */
  private volatile long idleSince = BUSY;

  public EventLoop() {
    this(new SleepingPoller(), new SystemClock());
  }

  public EventLoop(Poller poller, LongSupplier nanoClock) {
    this.poller = poller;
    this.nanoClock = nanoClock;
    this.origin = nanoClock.getAsLong();
  }

  /** Whole milliseconds since the loop was made. */
  public long now() {
    return (nanoClock.getAsLong() - origin) / NANOS_PER_MILLI;
  }

  /** Changes what the poll phase waits in, so that a costly poller loads only once it is needed. */
  public void setPoller(Poller poller) {
    this.poller = poller;
  }

  public boolean isAlive() {
    if (references > 0 || !pending.isEmpty() || !closing.isEmpty()) {
      return true;
    }
    for (Runnable callback : posted) {
      if (!(callback instanceof Incidental)) {
        return true;
      }
    }
    return false;
  }

  /** The timers and then the immediates that keep the loop alive. */
  public List<Handle> scheduled() {
    List<Handle> handles = new ArrayList<>(timers.all());
    handles.addAll(immediates);
    handles.removeIf(handle -> !handle.isActive() || !handle.hasRef());
    return handles;
  }

  /** Runs the callback in the next pending phase: for a result that is known too soon. */
  public void defer(Runnable callback) {
    pending.add(callback);
  }

  /** Runs the callback in the next close phase. */
  public void afterClose(Runnable callback) {
    closing.add(callback);
  }

  /** Runs the callback in a poll phase, if the loop lives that long. Any thread may call this. */
  public void post(Runnable callback) {
    posted.add(callback);
    poller.wakeUp();
  }

  /** Ends {@link #run} for good, after the current turn. Any thread may call this. */
  public void stop() {
    stopped = true;
    poller.wakeUp();
  }

  /** Returns when nothing is left that keeps the loop alive. */
  public void run() {
    if (startedAt.isEmpty()) {
      startedAt = OptionalLong.of(nanoClock.getAsLong());
    }
    endedAt = OptionalLong.empty();
    try {
      runPhases();
    } finally {
      enter(null);
    }
    endedAt = OptionalLong.of(nanoClock.getAsLong());
  }

  private void runPhases() {
    if (isAlive() && !stopped) {
      enter("timers");
      runTimers();
    }
    while (isAlive() && !stopped) {
      enter("pending");
      runQueued(pending);
      enter(POLL);
      poll();
      poller.dispatch();
      runQueued(posted);
      enter("check");
      runImmediates();
      enter("close");
      runQueued(closing);
      enter("timers");
      runTimers();
    }
  }

  private void enter(@Nullable String phase) {
    if (watch != null) {
      watch.enter(phase);
    }
  }

  /** The clock's reading when the loop first ran. */
  public OptionalLong startedAt() {
    return startedAt;
  }

  /** The clock's reading when the loop ran out of work; empty while it runs. */
  public OptionalLong endedAt() {
    return endedAt;
  }

  /** How long the loop has waited in all. Any thread may ask. */
  public long idleNanos() {
    long ended = idleNanos;
    long since = idleSince;
    return since == BUSY ? ended : ended + nanoClock.getAsLong() - since;
  }

  private void poll() {
    long timeout = pollTimeout();
    if (timeout == 0) {
      poller.poll(0);
      return;
    }
    long before = nanoClock.getAsLong();
    idleSince = before;
    try {
      poller.poll(timeout);
    } finally {
      idleSince = BUSY;
    }
    long total = idleNanos + nanoClock.getAsLong() - before;
    idleNanos = total;
  }

  private long pollTimeout() {
    if (references == 0 || stopped || hasCallbacksReady()) {
      return 0;
    }
    Timer next = timers.first();
    return next == null
        ? Poller.FOREVER
        : Math.max(0, next.due * NANOS_PER_MILLI - (nanoClock.getAsLong() - origin));
  }

  private boolean hasCallbacksReady() {
    for (Immediate immediate : immediates) {
      if (immediate.isActive() && immediate.hasRef()) {
        return true;
      }
    }
    return hasCallbacksQueued();
  }

  private boolean hasCallbacksQueued() {
    return !pending.isEmpty() || !closing.isEmpty() || !posted.isEmpty();
  }

  /** Each phase leaves what its callbacks add for the next turn, so none can starve the others. */
  private static void runQueued(Queue<Runnable> queue) {
    for (int count = queue.size(); count > 0; count--) {
      queue.remove().run();
    }
  }

  private void runImmediates() {
    for (int count = immediates.size(); count > 0; count--) {
      immediates.remove().fire();
    }
  }

  private void runTimers() {
    long now = now();
    long startedBefore = timers.nextSequence();
    for (Timer timer = timers.first();
        timer != null && timer.due <= now && timer.sequence < startedBefore;
        timer = timers.first()) {
      timer.fire();
    }
  }

  private static final class SystemClock implements LongSupplier {
    @Override
    public long getAsLong() {
      return System.nanoTime();
    }
  }
}
