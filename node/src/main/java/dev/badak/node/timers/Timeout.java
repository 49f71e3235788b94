package dev.badak.node.timers;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;

/** What {@code setTimeout} and {@code setInterval} return, with the fields that packages use. */
final class Timeout extends ScheduledCall {
  private final Timer timer;
  private int delay;

  /** Zero if it does not repeat. */
  private int period;

  private int id;

  Timeout(Timers timers, JsFunction callback, Object[] arguments, int delay, boolean repeats) {
    super(timers.timeoutPrototype, timers, callback, arguments);
    this.timer = new Timer(timers.host.loop(), new Due());
    this.delay = delay;
    this.period = repeats ? delay : 0;
  }

  @Override
  Handle handle() {
    return timer;
  }

  @Override
  boolean isOver() {
    return timer.isClosed() || (!timer.isActive() && timers.running != this);
  }

  void start() {
    // Running out of stack half-way would leave the loop's heap of timers out of order.
    StackRoom.ensure();
    timer.start(delay, period);
    updateId();
  }

  @Override
  void cancel() {
    StackRoom.ensure();
    super.cancel();
    updateId();
  }

  /** The loop has already restarted an interval, so only a change to its period needs acting on. */
  @Override
  public void run() {
    timers.running = this;
    try {
      super.run();
    } finally {
      timers.running = null;
      if (period == 0 && timer.repeats()) {
        timer.stop();
      } else if (period != 0 && (period != delay || !timer.repeats())) {
        delay = period;
        timer.start(period, period);
      }
      updateId();
    }
  }

  /** The id leads to the timer only while that runs, so that the table holds no garbage. */
  private void updateId() {
    if (id != 0 && !isOver()) {
      timers.byId.put(Integer.toString(id), this);
    } else if (id != 0) {
      timers.byId.remove(Integer.toString(id));
    }
  }

  @Builtin(name = "refresh")
  static Object refresh(Realm realm, Object self) {
    Family.receiver(self, Timeout.class, "refresh").start();
    return self;
  }

  @Builtin(name = "close")
  static Object close(Realm realm, Object self) {
    Family.receiver(self, Timeout.class, "close").cancel();
    return self;
  }

  @Builtin(name = "@@toPrimitive")
  static int toPrimitive(Realm realm, Object self) {
    Timeout timeout = Family.receiver(self, Timeout.class, "[Symbol.toPrimitive]");
    if (timeout.id == 0) {
      timeout.id = ++timeout.timers.lastId;
      timeout.updateId();
    }
    return timeout.id;
  }

  @Builtin(name = "_onTimeout", kind = Builtin.Kind.GETTER)
  static Object callback(Realm realm, Object self) {
    return self instanceof Timeout timeout && !timeout.timer.isClosed() ? timeout.callback : NULL;
  }

  @Builtin(name = "_onTimeout", length = 1, kind = Builtin.Kind.SETTER)
  static void setCallback(Realm realm, Object self, Object callback) {
    Family.receiver(self, Timeout.class, "_onTimeout").callback = callback;
  }

  @Builtin(name = "_idleTimeout", kind = Builtin.Kind.GETTER)
  static int delay(Realm realm, Object self) {
    return self instanceof Timeout timeout && !timeout.timer.isClosed() ? timeout.delay : -1;
  }

  /** It counts from the next refresh. A negative one cancels the timer. */
  @Builtin(name = "_idleTimeout", length = 1, kind = Builtin.Kind.SETTER)
  static void setDelay(Realm realm, Object self, Object millis) {
    Timeout timeout = Family.receiver(self, Timeout.class, "_idleTimeout");
    int delay = Conversions.toInt32(millis);
    if (delay < 0) {
      timeout.cancel();
    } else {
      timeout.delay = Math.max(delay, 1);
    }
  }

  @Builtin(name = "_repeat", kind = Builtin.Kind.GETTER)
  static Object period(Realm realm, Object self) {
    return self instanceof Timeout timeout && timeout.period != 0 ? timeout.period : NULL;
  }

  @Builtin(name = "_repeat", length = 1, kind = Builtin.Kind.SETTER)
  static void setPeriod(Realm realm, Object self, Object millis) {
    int period = Math.max(Conversions.toInt32(millis), 0);
    Family.receiver(self, Timeout.class, "_repeat").period = period;
  }

  /** When it was last started, on the clock of {@code process.uptime}. */
  @Builtin(name = "_idleStart", kind = Builtin.Kind.GETTER)
  static Object startedAt(Realm realm, Object self) {
    if (!(self instanceof Timeout timeout)) {
      return UNDEFINED;
    }
    long uptime = (System.nanoTime() - timeout.timers.host.origin) / 1_000_000;
    return Numbers.box(uptime + timeout.timer.millisUntilDue() - timeout.delay);
  }

  @Builtin(name = "_timerArgs", kind = Builtin.Kind.GETTER)
  static Object arguments(Realm realm, Object self) {
    return self instanceof Timeout timeout ? timeout.argumentList(realm) : UNDEFINED;
  }
}
