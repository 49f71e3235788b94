package dev.badak.node.io;

import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Pipes;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Tells a loop when pipes, terminals and children are ready, whatever its own poller waits in.
 *
 * <p>A thread does the waiting and nothing else: it posts to the loop, and rests until the loop has
 * dealt with that. The loop's thread then asks again, and reads and writes by itself. So a stream
 * that is paused takes no input that was meant for another process, and one turn sees one moment.
 */
public final class Readiness implements Resource {
  public final Transfer transfer = new Transfer();
  final EventLoop loop;

  private final Set<Watch> watches = new LinkedHashSet<>();
  private final PollSet current = new PollSet();
  private final Semaphore turns = new Semaphore(1);

  /** A pipe that makes the thread look at {@link #published} again. */
  private final int[] bell;

  private volatile List<Watch> published = List.of();
  private volatile boolean isReleased;
  private boolean isDispatching;

  private Readiness(EventLoop loop) throws SystemException {
    this.loop = loop;
    this.bell = Pipes.pipe();
  }

  public static Readiness of(Realm realm) {
    Readiness readiness = realm.agent.attachment(Readiness.class);
    if (readiness == null) {
      StackRoom.ensureAmple();
      Platform.require("pipes and child processes");
      Host host = Host.of(realm);
      try {
        readiness = realm.agent.attach(Readiness.class, new Readiness(host.loop()));
      } catch (SystemException failure) {
        throw new JsException(failure.toError(realm));
      }
      host.resources.add(readiness);
      Thread.ofPlatform().daemon().name("badak-readiness").start(readiness::keepWatch);
    }
    return readiness;
  }

  /** A watch that has not been started. */
  public Watch watch(int descriptor, int events, boolean isLate, Runnable callback) {
    return new Watch(this, descriptor, events, isLate, callback);
  }

  void add(Watch watch) {
    watches.add(watch);
    changed();
  }

  void remove(Watch watch) {
    watches.remove(watch);
    changed();
  }

  private void changed() {
    if (!isDispatching && !isReleased) {
      published = List.copyOf(watches);
      Pipes.writeZero(bell[1]);
    }
  }

  private void keepWatch() {
    PollSet set = new PollSet();
    Transfer rings = new Transfer();
    turns.acquireUninterruptibly();
    while (!isReleased) {
      List<Watch> wanted = published;
      fill(set, wanted);
      set.add(bell[0], PollSet.READABLE);
      if (!set.await(PollSet.FOREVER)) {
        continue;
      }
      if (set.isReady(wanted.size())) {
        rings.read(bell[0]);
      } else {
        loop.post(this::dispatch);
        turns.acquireUninterruptibly();
      }
    }
    Libc.call("close", bell[0]);
  }

  private static void fill(PollSet set, List<Watch> watches) {
    set.clear();
    for (Watch watch : watches) {
      set.add(watch.descriptor, watch.events);
    }
  }

  private void dispatch() {
    isDispatching = true;
    try {
      List<Watch> wanted = List.copyOf(watches);
      fill(current, wanted);
      if (current.await(0)) {
        runReady(wanted, false);
        runReady(wanted, true);
      }
    } finally {
      isDispatching = false;
      published = List.copyOf(watches);
      turns.release();
    }
  }

  private void runReady(List<Watch> wanted, boolean late) {
    for (int i = 0; i < wanted.size(); i++) {
      Watch watch = wanted.get(i);
      if (watch.isLate == late && current.isReady(i) && watch.isActive()) {
        watch.callback.run();
      }
    }
  }

  /** The JVM delays its exit for a thread that is in a foreign call, so the thread must end. */
  @Override
  public void release() {
    isReleased = true;
    Libc.call("close", bell[1]);
    turns.release();
  }
}
