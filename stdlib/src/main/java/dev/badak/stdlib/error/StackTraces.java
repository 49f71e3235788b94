package dev.badak.stdlib.error;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StackEntry;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code stack} property, which ECMA-262 leaves out and programs expect to be as in V8.
 *
 * <p>Most errors are caught without anyone reading their stack. So making one only records the
 * frames, under a private name, and the first read of the accessor turns them into text.
 */
public final class StackTraces {
  /** Holds the {@link Frames}, or else the property's value. */
  private static final Symbol TRACE = Symbol.privateName("stack");

  private record Frames(List<StackEntry> entries) {}

  private final Realm realm;
  private final JsObject errorConstructor;
  private final Accessor accessor;

  /** Set while {@code Error.prepareStackTrace} runs, which may itself read a stack. */
  private boolean preparing;

  private StackTraces(Realm realm) {
    this.realm = realm;
    this.errorConstructor = realm.intrinsic(Intrinsic.ERROR);
    this.accessor =
        new Accessor(
            realm.function(Intrinsic.ERROR_STACK_GETTER),
            realm.function(Intrinsic.ERROR_STACK_SETTER));
  }

  public static StackTraces of(Realm realm) {
    StackTraces known = realm.attachment(StackTraces.class);
    if (known != null) {
      return known;
    }
    StackRoom.ensureAmple();
    return realm.attach(StackTraces.class, new StackTraces(realm));
  }

  /** Gives a new error its stack, without the frames down to that of {@code below}. */
  public void capture(JsError error, @Nullable JsFunction below) {
    error.put("stack", accessor, Attributes.CONFIGURABLE);
    recordFrames(error, below);
  }

  private void recordFrames(JsObject object, @Nullable JsFunction below) {
    Object limit = errorConstructor.ownStored("stackTraceLimit");
    Object trace = UNDEFINED;
    if (limit != null && Numbers.isNumber(limit)) {
      int count = (int) Numbers.unbox(limit);
      trace =
          new Frames(count > 0 ? realm.agent.evaluator().captureStack(count, below) : List.of());
    }
    object.put(TRACE, trace, Attributes.WRITABLE);
  }

  @Builtin(name = "captureStackTrace", length = 2)
  static void captureStackTrace(Realm realm, Object self, Object target, Object below) {
    if (!(target instanceof JsObject object) || object instanceof ProxyObject) {
      throw Errors.typeError("Invalid argument " + Errors.describe(target));
    }
    StackTraces traces = of(realm);
    Access.define(object, "stack", Descriptor.ofStored(traces.accessor, Attributes.CONFIGURABLE));
    traces.recordFrames(object, below instanceof JsFunction function ? function : null);
  }

  @Builtin(name = "", kind = Builtin.Kind.HIDDEN)
  static Object getStack(Realm realm, Object self) {
    JsObject holder = holder(self);
    if (holder == null) {
      return UNDEFINED;
    }
    Object trace = requireNonNull(holder.ownStored(TRACE));
    if (trace instanceof Frames frames) {
      trace = of(realm).prepare(holder, frames.entries);
      holder.put(TRACE, trace, Attributes.WRITABLE);
    }
    return trace;
  }

  @Builtin(name = "", length = 1, kind = Builtin.Kind.HIDDEN)
  static void setStack(Realm realm, Object self, Object value) {
    JsObject holder = holder(self);
    if (holder != null) {
      holder.put(TRACE, value, Attributes.WRITABLE);
    }
  }

  private static @Nullable JsObject holder(Object receiver) {
    JsObject link = receiver instanceof JsObject object ? object : null;
    while (link != null && !link.hasOwn(TRACE)) {
      link = link.shape.prototype;
    }
    return link;
  }

  private Object prepare(JsObject error, List<StackEntry> entries) {
    if (preparing || !(errorConstructor.get("prepareStackTrace") instanceof JsFunction hook)) {
      StringBuilder text = new StringBuilder(ErrorPrototype.toText(realm, error));
      for (StackEntry entry : entries) {
        text.append("\n    at ").append(CallSite.describe(entry));
      }
      return text.toString();
    }
    JsArray sites = JsArray.empty(realm);
    for (StackEntry entry : entries) {
      sites.append(new CallSite(realm, entry));
    }
    preparing = true;
    try {
      return hook.call(errorConstructor, error, sites);
    } finally {
      preparing = false;
    }
  }
}
