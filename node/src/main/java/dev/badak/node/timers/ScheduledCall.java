package dev.badak.node.timers;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** What {@code Timeout} and {@code Immediate} objects share: a callback behind a loop's handle. */
abstract class ScheduledCall extends JsObject implements Runnable {
  final Timers timers;

  /** Scripts can replace it, and with what is no function, which cancels the call. */
  Object callback;

  private final Object[] arguments;
  private final @Nullable AsyncContext context;

  ScheduledCall(JsObject prototype, Timers timers, JsFunction callback, Object[] arguments) {
    super(prototype);
    this.timers = timers;
    this.callback = callback;
    this.arguments = arguments;
    this.context = callback.realm.agent.context;
  }

  static JsObject prototype(Realm realm, String className) {
    JsObject prototype = realm.newObject();
    JsFunction constructor = ScheduledCallTable.construct(realm);
    constructor.put("name", className, Attributes.CONFIGURABLE);
    constructor.put("prototype", prototype, Attributes.NONE);
    prototype.put("constructor", constructor, Attributes.HIDDEN);
    ScheduledCallTable.install(realm, prototype);
    return prototype;
  }

  abstract Handle handle();

  boolean isReferenced() {
    return handle().hasRef();
  }

  boolean isOver() {
    return !handle().isActive();
  }

  void cancel() {
    handle().close();
  }

  @Override
  public void run() {
    if (callback instanceof JsFunction function) {
      function.realm.agent.resume(context);
      function.apply(this, arguments);
    } else {
      cancel();
    }
  }

  Object argumentList(Realm realm) {
    return arguments.length == 0 ? UNDEFINED : JsArray.of(realm, arguments.clone());
  }

  /** What the loop runs. */
  final class Due implements Runnable {
    @Override
    public void run() {
      timers.host.enter(ScheduledCall.this);
    }
  }

  @SuppressWarnings("DoNotCallSuggester") // Scripts can call it, whatever Java is told.
  @Builtin(name = "ScheduledCall", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget) {
    throw NodeErrors.typeError("ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
  }

  @Builtin(name = "ref")
  static Object ref(Realm realm, Object self) {
    if (self instanceof ScheduledCall call) {
      call.handle().ref();
    }
    return self;
  }

  @Builtin(name = "unref")
  static Object unref(Realm realm, Object self) {
    if (self instanceof ScheduledCall call) {
      call.handle().unref();
    }
    return self;
  }

  @Builtin(name = "hasRef")
  static boolean hasRef(Realm realm, Object self) {
    return self instanceof ScheduledCall call && call.isReferenced();
  }

  @Builtin(name = "_destroyed", kind = Builtin.Kind.GETTER)
  static Object isDestroyed(Realm realm, Object self) {
    return self instanceof ScheduledCall call ? call.isOver() : UNDEFINED;
  }

  @Builtin(name = "@@dispose")
  static void dispose(Realm realm, Object self) {
    Family.receiver(self, ScheduledCall.class, "[Symbol.dispose]").cancel();
  }
}
