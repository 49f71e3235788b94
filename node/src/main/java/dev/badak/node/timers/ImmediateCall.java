package dev.badak.node.timers;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.loop.Immediate;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** What {@code setImmediate} returns. */
final class ImmediateCall extends ScheduledCall {
  private final Immediate immediate;

  ImmediateCall(Timers timers, JsFunction callback, Object[] arguments) {
    super(timers.immediatePrototype, timers, callback, arguments);
    immediate = Immediate.schedule(timers.host.loop(), new Due());
  }

  @Override
  Handle handle() {
    return immediate;
  }

  @Override
  boolean isReferenced() {
    return immediate.isActive() && immediate.hasRef();
  }

  @Builtin(name = "_onImmediate", kind = Builtin.Kind.GETTER)
  static Object callback(Realm realm, Object self) {
    return self instanceof ImmediateCall call && !call.isOver() ? call.callback : NULL;
  }

  @Builtin(name = "_onImmediate", length = 1, kind = Builtin.Kind.SETTER)
  static void setCallback(Realm realm, Object self, Object callback) {
    Family.receiver(self, ImmediateCall.class, "_onImmediate").callback = callback;
  }

  @Builtin(name = "_argv", kind = Builtin.Kind.GETTER)
  static Object arguments(Realm realm, Object self) {
    return self instanceof ImmediateCall call ? call.argumentList(realm) : UNDEFINED;
  }
}
