package dev.badak.node.timers;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** What {@code setTimeout} and {@code setInterval} return. */
final class Timeout extends ScheduledCall {
  private final Timers timers;
  private final Timer timer;
  private final int delay;
  private final boolean repeats;
  private int id;

  Timeout(Timers timers, JsFunction callback, Object[] arguments, int delay, boolean repeats) {
    super(timers.timeoutPrototype, timers.host, callback, arguments);
    this.timers = timers;
    this.timer = new Timer(timers.host.loop(), this);
    this.delay = delay;
    this.repeats = repeats;
  }

  @Override
  Handle handle() {
    return timer;
  }

  void start() {
    // Running out of stack half-way would leave the loop's heap of timers out of order.
    StackRoom.ensure();
    timer.start(delay, repeats ? delay : 0);
    updateId();
  }

  @Override
  void cancel() {
    StackRoom.ensure();
    super.cancel();
    updateId();
  }

  @Override
  public void run() {
    updateId();
    super.run();
  }

  /** The id leads to the timer only while that runs, so that the table holds no garbage. */
  private void updateId() {
    if (id != 0 && timer.isActive()) {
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
}
