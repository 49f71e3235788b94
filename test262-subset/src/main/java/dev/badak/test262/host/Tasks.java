package dev.badak.test262.host;

import dev.badak.runtime.buffer.WaitHost;
import dev.badak.runtime.object.Agent;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** An agent's work beyond its microtasks: timers, and wake-ups that other agents send it. */
public final class Tasks implements WaitHost {
  /** Due by {@link System#nanoTime}; tasks that are due together run in the order of posting. */
  private record Task(long due, long order, Runnable action) implements Delayed {
    @Override
    public long getDelay(TimeUnit unit) {
      return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
    }

    @Override
    public int compareTo(Delayed delayed) {
      Task other = (Task) delayed;
      return due != other.due ? Long.signum(due - other.due) : Long.compare(order, other.order);
    }
  }

  private static final long LONGEST_DELAY = Long.MAX_VALUE / 4;

  private final Agent agent;
  private final boolean canBlock;
  private final DelayQueue<Task> queue = new DelayQueue<>();
  private final AtomicLong posted = new AtomicLong();

  private Tasks(Agent agent, boolean canBlock) {
    this.agent = agent;
    this.canBlock = canBlock;
  }

  public static Tasks attachTo(Agent agent, boolean canBlock) {
    Tasks tasks = new Tasks(agent, canBlock);
    agent.attach(WaitHost.class, tasks);
    return tasks;
  }

  @Override
  public boolean canBlock() {
    return canBlock;
  }

  @Override
  public void post(Runnable task) {
    postAfter(0, task);
  }

  @Override
  public Runnable postAfter(double milliseconds, Runnable action) {
    long delay = Math.clamp((long) Math.ceil(milliseconds * 1e6), 0, LONGEST_DELAY);
    Task task = new Task(System.nanoTime() + delay, posted.getAndIncrement(), action);
    queue.add(task);
    return () -> queue.remove(task);
  }

  /** Runs microtasks and tasks until {@code done}, or until the cluster can send no more. */
  public void runUntil(BooleanSupplier done, Cluster cluster) {
    agent.runJobs();
    while (!done.getAsBoolean() && (!queue.isEmpty() || cluster.hasMembers())) {
      Cluster.await(queue::take).action().run();
      agent.runJobs();
    }
  }
}
