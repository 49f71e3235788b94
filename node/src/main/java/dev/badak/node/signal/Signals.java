package dev.badak.node.signal;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Pipes;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns signals into events of {@code process}. A {@link Forwarder} handles each one that is
 * wanted, and a thread passes what that writes on to the loop. A run inside another program handles
 * none.
 */
public final class Signals implements Resource {
  public static final int SIGINT = 2;
  public static final int SIGKILL = 9;
  public static final int SIGTERM = 15;
  private static final int SIGSTOP = 19;

  /** SIGILL, SIGBUS, SIGFPE and SIGSEGV, which the JVM raises in its normal work. */
  private static final Set<Integer> RESERVED = Set.of(4, 7, 8, 11);

  private static final int ACTION_BYTES = 152;
  private static final int FLAGS_OFFSET = 136;
  private static final int SA_RESTART = 0x10000000;
  private static final int F_SETFL = 4;

  private final Host host;

  /** The signal of each event that has listeners. Some signals have two names. */
  private final Map<String, Integer> events = new HashMap<>();

  /** What each signal that is forwarded did before. */
  private final Map<Integer, MemorySegment> displaced = new HashMap<>();

  private @Nullable Runnable lastWish;
  private @Nullable Runnable onSigint;
  private long handler;
  private int pipe;

  private Signals(Host host) {
    this.host = host;
  }

  public static Signals of(Realm realm) {
    Signals known = realm.agent.attachment(Signals.class);
    return known != null ? known : realm.agent.attach(Signals.class, new Signals(Host.of(realm)));
  }

  /** Does nothing for an event that is not a signal's name. */
  public synchronized void listen(String event) {
    JsObject constants = (JsObject) host.parts.get("os").get("constants");
    if (!(((JsObject) constants.get("signals")).get(event) instanceof Integer number)) {
      return;
    } else if (number == SIGKILL || number == SIGSTOP) {
      throw new JsException(Errno.EINVAL.toBriefError(host.engine.realm(), "uv_signal_start"));
    }
    events.put(event, number);
    update(number);
  }

  public synchronized void stopListening(String event) {
    Integer number = events.remove(event);
    if (number != null) {
      update(number);
    }
  }

  /** Sets what to do, on another thread, just before SIGINT or SIGTERM ends the process. */
  public synchronized void beforeDeath(@Nullable Runnable wish) {
    lastWish = wish;
    update(SIGINT);
    update(SIGTERM);
  }

  /**
   * Has SIGINT run the action, on another thread, in place of all that it would do; null ends that.
   * Returns the action that was set before.
   */
  public synchronized @Nullable Runnable divertSigint(@Nullable Runnable action) {
    Runnable outer = onSigint;
    onSigint = action;
    update(SIGINT);
    return outer;
  }

  private void update(int number) {
    boolean isWanted =
        events.containsValue(number)
            || (onSigint != null && number == SIGINT)
            || (lastWish != null && (number == SIGINT || number == SIGTERM));
    if (!isWanted) {
      restore(number);
    } else if (!displaced.containsKey(number)
        && !RESERVED.contains(number)
        && host.ownsProcess()
        && Platform.IS_SUPPORTED) {
      try {
        forward(number);
      } catch (SystemException failure) {
        throw new JsException(failure.toError(host.engine.realm()));
      }
    }
  }

  private void forward(int number) throws SystemException {
    if (handler == 0) {
      start();
    }
    MemorySegment previous = Arena.ofAuto().allocate(ACTION_BYTES, Long.BYTES);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment action = arena.allocate(ACTION_BYTES, Long.BYTES);
      Libc.fields(action).putLong(0, handler).putInt(FLAGS_OFFSET, SA_RESTART);
      Libc.check("sigaction", Libc.call("sigaction", number, action.address(), previous.address()));
    }
    displaced.put(number, previous);
  }

  private void restore(int number) {
    if (displaced.containsKey(number)) {
      Libc.call("sigaction", number, displaced.get(number).address(), 0);
      displaced.remove(number);
    }
  }

  private void start() throws SystemException {
    StackRoom.ensureAmple();
    int[] ends = Pipes.pipe();
    pipe = ends[1];
    // A handler must not wait for room in the pipe.
    Libc.call("fcntl", pipe, F_SETFL, Platform.O_NONBLOCK);
    handler = Forwarder.create(pipe);
    host.resources.add(this);
    Thread.ofPlatform().daemon().name("badak-signals").start(() -> receive(ends[0]));
  }

  /** Runs until it reads a zero. */
  private void receive(int source) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment number = arena.allocate(1);
      while (true) {
        if (Libc.callLong("read", source, number.address(), 1) == 1) {
          byte signal = Libc.fields(number).get(0);
          if (signal == 0) {
            return;
          }
          arrived(signal);
        }
      }
    }
  }

  private synchronized void arrived(int number) {
    if (onSigint != null && number == SIGINT) {
      onSigint.run();
    } else if (events.containsValue(number)) {
      host.loop().post(() -> host.enter(() -> emit(number)));
    } else if (lastWish != null && displaced.containsKey(number)) {
      lastWish.run();
      restore(number);
      Libc.call("kill", Libc.call("getpid"), number);
    }
  }

  private void emit(int number) {
    for (Map.Entry<String, Integer> event : Map.copyOf(events).entrySet()) {
      if (event.getValue() == number) {
        host.lifecycle.emit(event.getKey(), event.getKey(), number);
      }
    }
  }

  /** The JVM delays its exit for a thread that is in a foreign call, so the thread must end. */
  @Override
  public void release() {
    Pipes.writeZero(pipe);
  }
}
