package dev.badak.node.vm;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.signal.Signals;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Realm;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Stops one run of a script when its time is up or at Ctrl-C. Runs may nest. */
final class Watchdog {
  /** Passes the script's own handlers, and the watchdogs of the runs inside this one. */
  private static final class Stop extends Termination {
    private static final long serialVersionUID = 1;

    private final transient Watchdog owner;
    private final String code;

    Stop(Watchdog owner, String code, String message) {
      super(message);
      this.owner = owner;
      this.code = code;
    }
  }

  private final Realm realm;

  /** Read on the JavaScript thread, so that a request which comes late stops nothing else. */
  private boolean isWatching = true;

  private Watchdog(Realm realm) {
    this.realm = realm;
  }

  /** No time limit is 0. */
  static Object run(
      Realm realm, long milliseconds, boolean breaksOnSigint, Supplier<Object> script) {
    if (milliseconds == 0 && !breaksOnSigint) {
      return script.get();
    }
    StackRoom.ensureAmple();
    return new Watchdog(realm).watch(milliseconds, breaksOnSigint, script);
  }

  private Object watch(long milliseconds, boolean breaksOnSigint, Supplier<Object> script) {
    Future<?> alarm = milliseconds == 0 ? null : setAlarm(milliseconds);
    Runnable outer = breaksOnSigint ? Signals.of(realm).divertSigint(this::interrupt) : null;
    try {
      return script.get();
    } catch (Stop stop) {
      if (stop.owner != this) {
        throw stop;
      }
      isWatching = false;
      realm.agent.realm = realm;
      throw NodeErrors.error(stop.code, String.valueOf(stop.getMessage()));
    } finally {
      isWatching = false;
      if (alarm != null) {
        alarm.cancel(false);
      }
      if (breaksOnSigint) {
        Signals.of(realm).divertSigint(outer);
      }
    }
  }

  private Future<?> setAlarm(long milliseconds) {
    String message = "Script execution timed out after " + milliseconds + "ms";
    return ForkJoinPool.commonPool()
        .schedule(
            () -> stop("ERR_SCRIPT_EXECUTION_TIMEOUT", message),
            milliseconds,
            TimeUnit.MILLISECONDS);
  }

  private void interrupt() {
    stop("ERR_SCRIPT_EXECUTION_INTERRUPTED", "Script execution was interrupted by `SIGINT`");
  }

  private void stop(String code, String message) {
    realm.agent.interrupts.request(
        () -> {
          if (isWatching) {
            throw new Stop(this, code, message);
          }
        });
  }
}
