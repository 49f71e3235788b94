package dev.badak.node.timers;

import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Immediate;
import dev.badak.runtime.object.JsFunction;

/** What {@code setImmediate} returns. */
final class ImmediateCall extends ScheduledCall {
  private final Immediate immediate;

  ImmediateCall(Timers timers, JsFunction callback, Object[] arguments) {
    super(timers.immediatePrototype, timers.host, callback, arguments);
    immediate = Immediate.schedule(timers.host.loop(), this);
  }

  @Override
  Handle handle() {
    return immediate;
  }

  @Override
  boolean isReferenced() {
    return immediate.isActive() && immediate.hasRef();
  }
}
