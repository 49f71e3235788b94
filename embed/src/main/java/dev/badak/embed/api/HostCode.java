package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.api.HostObject.Identity;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a Java method for a script, whatever its parameters are. */
class HostCode extends Code {
  final HostMethod method;
  final Session session;

  /** The object that it is always called on; null for {@code this}. */
  final @Nullable Identity bound;

  HostCode(HostMethod method, Session session, @Nullable Identity bound) {
    this.method = method;
    this.session = session;
    this.bound = bound;
  }

  HostCode copyFor(Session other, @Nullable Identity target) {
    return new HostCode(method, other, target);
  }

  @Override
  public boolean returnsInt() {
    return method.returnsInt;
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    try {
      Object receiver = receiver(self, method.owner);
      @Nullable Object[] converted = new Object[method.parameters.size()];
      for (int i = 0; i < method.required; i++) {
        converted[i] = session.toJava.convert(arg(arguments, i), method.parameters.get(i));
      }
      if (method.rest != null) {
        converted[method.required] = restOf(arguments, method.rest);
      }
      Object result = (Object) method.spreader.invokeExact(receiver, converted);
      return method.isVoid ? UNDEFINED : session.toScript.convert(result);
    } catch (Throwable failure) {
      throw Failures.toThrow(session, failure);
    }
  }

  private Object restOf(Object[] arguments, Type type) {
    int first = Math.min(method.required, arguments.length);
    if (type == Value.class) {
      Value[] values = new Value[arguments.length - first];
      for (int i = 0; i < values.length; i++) {
        values[i] = Value.of(session, arguments[first + i]);
      }
      return values;
    }
    List<@Nullable Object> values = new ArrayList<>();
    for (int i = first; i < arguments.length; i++) {
      values.add(session.toJava.convert(arguments[i], type));
    }
    return ToJava.toArray(values, method.restClass);
  }

  final Object receiver(Object self, Class<?> owner) {
    Identity identity = bound == null && self instanceof HostObject host ? host.identity : bound;
    if (identity == null || !owner.isInstance(identity.target())) {
      throw Errors.typeError("Illegal invocation");
    }
    return owner.cast(identity.target());
  }
}
