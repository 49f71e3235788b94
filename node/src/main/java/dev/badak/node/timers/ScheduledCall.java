package dev.badak.node.timers;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** What {@code Timeout} and {@code Immediate} objects share: a callback behind a loop's handle. */
abstract class ScheduledCall extends JsObject implements Runnable {
  private final Host host;
  private final JsFunction callback;
  private final Object[] arguments;

  ScheduledCall(JsObject prototype, Host host, JsFunction callback, Object[] arguments) {
    super(prototype);
    this.host = host;
    this.callback = callback;
    this.arguments = arguments;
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

  void cancel() {
    handle().close();
  }

  @Override
  public void run() {
    host.runCallback(callback, this, arguments);
  }

  @SuppressWarnings("DoNotCallSuggester") // Scripts can call it, whatever Java is told.
  @Builtin(name = "ScheduledCall", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget) {
    throw NodeErrors.typeError("ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
  }

  @Builtin(name = "ref")
  static Object ref(Realm realm, Object self) {
    Family.receiver(self, ScheduledCall.class, "ref").handle().ref();
    return self;
  }

  @Builtin(name = "unref")
  static Object unref(Realm realm, Object self) {
    Family.receiver(self, ScheduledCall.class, "unref").handle().unref();
    return self;
  }

  @Builtin(name = "hasRef")
  static boolean hasRef(Realm realm, Object self) {
    return Family.receiver(self, ScheduledCall.class, "hasRef").isReferenced();
  }

  @Builtin(name = "@@dispose")
  static void dispose(Realm realm, Object self) {
    Family.receiver(self, ScheduledCall.class, "[Symbol.dispose]").cancel();
  }
}
